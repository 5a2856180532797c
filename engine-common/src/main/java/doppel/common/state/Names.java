package doppel.common.state;

import doppel.common.DoppelException;
import doppel.common.text.PlainText;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names in a schema, which also stand in file names, paths and JSON. */
final class Names {
    private static final Pattern FORM = Pattern.compile("[A-Za-z][\\w.-]{0,63}");

    private Names() {}

    static String require(String name) {
        if (!FORM.matcher(name).matches()) {
            throw new DoppelException("the schema has a bad name: " + PlainText.quote(name)
                    + " is not a letter and up to 63 letters, digits, _ . or -");
        }
        return name;
    }

    /** @param kind what they name, in the plural */
    static void requireDistinct(String owner, String kind, Stream<String> names) {
        Set<String> seen = new HashSet<>();
        names.forEach(name -> {
            if (!seen.add(name)) {
                throw new DoppelException(owner + " has two " + kind + " named " + name);
            }
        });
    }
}
