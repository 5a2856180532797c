package doppel.common.wire;

import doppel.common.DoppelException;
import doppel.common.text.PlainText;
import java.security.SecureRandom;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The short codes that stand for rooms. They leave out the characters that are mistaken for one another. */
public final class RoomCode {
    private static final String DIGITS = "23456789";
    private static final String ALPHABET = DIGITS + "ABCDEFGHJKMNPQRSTUVWXYZ";
    private static final int LENGTH = 6;

    /** With a digit, so that no plain word is taken for one. */
    private static final Pattern FORM = Pattern.compile("(?=.*\\d)[" + ALPHABET + "]{" + LENGTH + "}");

    private static final SecureRandom RANDOM = new SecureRandom();

    private RoomCode() {}

    /** Whether a text is a code, in capitals. */
    public static boolean isCode(String text) {
        return FORM.matcher(text).matches();
    }

    /** A code as it is typed, in either case. */
    public static String parse(String text) {
        String code = text.strip().toUpperCase(Locale.ROOT);
        if (!isCode(code)) {
            throw new DoppelException(PlainText.quote(text) + " is not a room's code, which is " + LENGTH + " of "
                    + ALPHABET + ", with at least one digit");
        }
        return code;
    }

    /** The code that is wished for if that is one and is free, and otherwise a new one. */
    public static String choose(String wish, Predicate<String> taken) {
        String code = wish;
        while (!isCode(code) || taken.test(code)) {
            code = RANDOM.ints(LENGTH, 0, ALPHABET.length())
                    .mapToObj(index -> ALPHABET.substring(index, index + 1))
                    .collect(Collectors.joining());
        }
        return code;
    }
}
