package doppel.common.doom.builtin;

import doppel.common.text.BundledText;
import java.util.Map;
import java.util.stream.Collectors;

/** The words that a map may use in place of Doom's numbers. */
enum Vocabulary {
    THING("thing"),
    ACTION("action"),
    EFFECT("effect"),
    FLAG("flag");

    private static final Map<String, Integer> NUMBERS =
            Statement.parse("words.txt", BundledText.read(Vocabulary.class, "words.txt")).stream()
                    .collect(Collectors.toUnmodifiableMap(
                            entry -> entry.keyword() + " " + entry.name(), entry -> entry.number("number")));

    private final String kind;

    Vocabulary(String kind) {
        this.kind = kind;
    }

    /** Takes a word, a number, or several joined by {@code +} whose bits are combined. */
    int number(String words, Statement where) {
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
