package doppel.common.text;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A download is kept with a part of its hash in its name, so that it never takes the place of a namesake. */
public final class DownloadName {
    private static final int HASH_CHARACTERS = 8;
    private static final int STEM_CHARACTERS = 40;
    private static final Pattern STEM_AND_ENDING = Pattern.compile("(.+?)(\\.\\p{Alnum}{1,5})?");

    private DownloadName() {}

    /** Such as {@code maps-1a2b3c4d.zip}. Empty if the name is not one line of text. */
    public static String of(String name, String sha256) {
        Matcher parts = STEM_AND_ENDING.matcher(original(name, sha256));
        return parts.matches()
                ? PlainText.line(parts.group(1), STEM_CHARACTERS)
                        + mark(sha256)
                        + Objects.requireNonNullElse(parts.group(2), "")
                : "";
    }

    /** What a file with that hash was called before it was downloaded, if it was. */
    public static String original(String name, String sha256) {
        return name.replace(mark(sha256), "");
    }

    private static String mark(String sha256) {
        return "-" + sha256.substring(0, HASH_CHARACTERS);
    }
}
