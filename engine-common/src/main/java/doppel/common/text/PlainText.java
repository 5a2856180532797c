package doppel.common.text;

import java.util.regex.Pattern;

/** Makes a stranger's text safe to log, print or use as a file name. */
public final class PlainText {
    private static final Pattern CONTROLS =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069]");
    private static final Pattern RESERVED_IN_NAMES = Pattern.compile("[/\\\\:*?\"<>|]|^[. ]|[. ]$");
    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");
    private static final int FILE_NAME_CHARACTERS = 56;
    private static final int QUOTED_CHARACTERS = 40;

    private PlainText() {}

    /** One line, with no control characters or changes of direction. */
    public static String line(String text) {
        return CONTROLS.matcher(text).replaceAll(" ").strip();
    }

    /** One line, cut to at most so many characters. */
    public static String line(String text, int maxCharacters) {
        String clean = line(text);
        return clean.codePointCount(0, clean.length()) <= maxCharacters
                ? clean
                : clean.substring(0, clean.offsetByCodePoints(0, maxCharacters));
    }

    /** The start of a text as one line in quotation marks, for a message about it. */
    public static String quote(String text) {
        return "\"" + line(text, QUOTED_CHARACTERS) + (text.length() > QUOTED_CHARACTERS ? "...\"" : "\"");
    }

    /** Whether a name stays inside its folder, and is allowed, on every platform. */
    public static boolean isFileName(String name) {
        return !name.isEmpty()
                && line(name, FILE_NAME_CHARACTERS).equals(name)
                && !RESERVED_IN_NAMES.matcher(name).find()
                && !WINDOWS_DEVICE.matcher(name).matches();
    }
}
