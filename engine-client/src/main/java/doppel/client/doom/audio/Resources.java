package doppel.client.doom.audio;

import doppel.common.text.BundledText;
import java.util.List;

/** Reads this package's text files. */
final class Resources {
    private Resources() {}

    /** The lines, without their margins, that are neither empty nor a comment. */
    static List<String> lines(String name) {
        return BundledText.lines(Resources.class, name).stream()
                .map(String::strip)
                .toList();
    }
}
