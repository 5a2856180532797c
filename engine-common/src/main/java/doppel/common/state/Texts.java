package doppel.common.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.DoppelException;
import doppel.common.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Interns a world's strings, so that a text field is an {@code int} like any other. Zero is the empty string. */
public final class Texts {
    private final List<String> strings = new ArrayList<>(List.of(""));
    private final Map<String, Integer> numbers = new HashMap<>(Map.of("", 0));

    Texts() {}

    public int intern(String text) {
        Integer known = numbers.get(text);
        if (known != null) {
            return known;
        }
        if (text.length() > Limits.TEXT_BYTES / 3 && text.getBytes(UTF_8).length > Limits.TEXT_BYTES) {
            throw new DoppelException("a text is over the limit of " + Limits.TEXT_BYTES + " bytes");
        }
        numbers.put(text, strings.size());
        strings.add(text);
        return strings.size() - 1;
    }

    public String get(int number) {
        return strings.get(number);
    }

    void copyFrom(Texts other) {
        other.strings.forEach(this::intern);
    }
}
