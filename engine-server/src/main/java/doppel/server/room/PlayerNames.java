package doppel.server.room;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps anyone from hiding behind a name that cannot be seen, or that looks just like another. */
final class PlayerNames {
    private static final String STAND_IN = "Player";

    /** Unicode's default ignorables, and the blank of Braille. */
    private static final Pattern INVISIBLE = Pattern.compile(
            "[\\p{Cf}\\u034F\\u115F\\u1160\\u17B4\\u17B5\\u180B-\\u180F\\u2065\\u2800\\u3164\\uFE00-\\uFE0F\\uFFA0\\uFFF0-\\uFFF8\\x{E0000}-\\x{E0FFF}]");

    /** Emoji and some scripts are spelt with joiners and selectors, and Latin letters never. */
    private static final Pattern SPELLING = Pattern.compile("(?<=[^\\x00-\\u024F\\p{Z}])[\\u200C\\u200D\\uFE0F]");

    private static final Pattern SPACES = Pattern.compile("\\p{Z}+");

    private PlayerNames() {}

    /** A name as others are shown it. */
    static String visible(String name) {
        if (look(name).matches("[\\p{M} ]*")) {
            return STAND_IN;
        }
        Matcher spelling = SPELLING.matcher(name).useTransparentBounds(true);
        String shown = INVISIBLE
                .matcher(name)
                .replaceAll(mark -> spelling.region(mark.start(), mark.end()).matches() ? mark.group() : "");
        return SPACES.matcher(shown).replaceAll(" ").strip();
    }

    /** The same for two names that a reader could not tell apart, or only by their capitals. */
    static String look(String name) {
        String bare = SPACES.matcher(INVISIBLE.matcher(name).replaceAll("")).replaceAll(" ");
        return Normalizer.normalize(bare, Normalizer.Form.NFC).strip().toLowerCase(Locale.ROOT);
    }
}
