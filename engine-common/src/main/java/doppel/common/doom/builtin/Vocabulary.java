package doppel.common.doom.builtin;

import doppel.common.text.BundledText;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The words that a map may use in place of Doom's numbers. */
enum Vocabulary {
    THING,
    ACTION,
    EFFECT,
    FLAG;

    private static final Map<String, Integer> NUMBERS =
            Statement.parse("words.txt", BundledText.read(Vocabulary.class, "words.txt")).stream()
                    .collect(Collectors.toUnmodifiableMap(
                            entry -> entry.keyword() + " " + entry.name(), entry -> entry.number("number")));

    /** Takes a word, a number, or several joined by {@code +} whose bits are combined. */
    int number(String words, Statement where) {
        String kind = name().toLowerCase(Locale.ROOT);
        int bits = 0;
        for (String word : words.split("\\+", -1)) {
            Integer known = NUMBERS.get(kind + " " + word);
            if (known == null && (word.isEmpty() || !Character.isDigit(word.charAt(0)))) {
                throw where.error("there is no " + kind + " called \"" + word + "\"");
            }
            bits |= known != null ? known : where.toNumber(word);
        }
        return bits;
    }
}
