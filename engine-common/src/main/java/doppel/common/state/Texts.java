package doppel.common.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.DoppelException;
import doppel.common.Internal;
import doppel.common.Limits;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Interns a world's strings, so that a text field is an {@code int} like any other. Zero is the empty string. */
@Internal
public final class Texts {
    /** A map's own names never come to this many, so only a world whose texts keep changing is ever swept. */
    private static final int FIRST_SWEEP = 1 << 14;

    private final List<String> strings = new ArrayList<>(List.of(""));
    private final Map<String, Integer> numbers = new HashMap<>(Map.of("", 0));
    private final BitSet free = new BitSet();
    private int sweepAt = FIRST_SWEEP;

    Texts() {}

    public int intern(String text) {
        Integer known = numbers.get(text);
        if (known != null) {
            return known;
        }
        byte[] encoded = text.getBytes(UTF_8);
        if (encoded.length > Limits.TEXT_BYTES) {
            throw new DoppelException("a text is over the limit of " + Limits.TEXT_BYTES + " bytes");
        }
        // UTF-8 cannot carry half a surrogate pair, and a world holds only what its mirrors and saves can.
        String carried = new String(encoded, UTF_8);
        if (!carried.equals(text)) {
            return intern(carried);
        }
        int number = free.isEmpty() ? strings.size() : free.length() - 1;
        if (number == strings.size()) {
            strings.add(text);
        } else {
            free.clear(number);
            strings.set(number, text);
        }
        numbers.put(text, number);
        return number;
    }

    public String get(int number) {
        return strings.get(number);
    }

    int count() {
        return numbers.size();
    }

    /** Forgets the strings that no row holds, once there are many. Their numbers are used again. */
    void sweep(List<Table> tables) {
        if (numbers.size() < sweepAt) {
            return;
        }
        free.set(1, strings.size());
        for (Table table : tables) {
            for (Field field : table.layout().fields()) {
                for (int slot = 0; field.type() == FieldType.TEXT && slot < table.slots(); slot++) {
                    free.clear(table.get(slot, field));
                }
            }
        }
        numbers.values().removeIf(free::get);
        free.stream().forEach(number -> strings.set(number, ""));
        sweepAt = Math.max(FIRST_SWEEP, 2 * numbers.size());
    }

    void copyFrom(Texts other) {
        strings.addAll(other.strings.subList(1, other.strings.size()));
        numbers.putAll(other.numbers);
        free.or(other.free);
    }
}
