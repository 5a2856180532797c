package doppel.common.doom.world;

import doppel.common.option.OptionValues;
import doppel.common.text.PlainText;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * A map to play, with the files and options that hold for it alone. It is written as {@code MAP07 file=duels.wad
 * frag-limit=10}. A comma in a value is written {@code %2C}, as commas part the entries.
 */
public record RotationEntry(String map, OptionValues options) {
    /** The key of the files to add, which may be given several times. */
    public static final String FILE = "file";

    public static final String IWAD = "iwad";

    /** Takes the place of those two once the files are found: all of them by hash, as any host can look for them. */
    public static final String CONTENT = "content";

    /** Parts the values of a key that is given several times. */
    public static final String AND = "|";

    public static RotationEntry of(String map) {
        return new RotationEntry(map, OptionValues.NONE);
    }

    public static RotationEntry parse(String text) {
        String[] parts = PlainText.line(text).split(" +(?=[a-z-]+=)", -1);
        Map<String, String> options = new HashMap<>();
        for (int index = 1; index < parts.length; index++) {
            String[] pair = parts[index].split("=", 2);
            options.merge(pair[0], pair[1].replace("%2C", ","), (first, second) -> first + AND + second);
        }
        return new RotationEntry(parts[0].toUpperCase(Locale.ROOT), new OptionValues(options));
    }

    /** Reads {@link Match.Label#ROTATION}. */
    public static List<RotationEntry> parseAll(String label) {
        return Arrays.stream(label.split(label.contains("=") ? "\n" : " ", -1))
                .filter(entry -> !entry.isEmpty())
                .map(RotationEntry::parse)
                .toList();
    }

    /** Plain maps stand between spaces, as in release 1.0, and entries with options on lines of their own. */
    public static String label(List<?> entries) {
        List<String> texts = entries.stream().map(String::valueOf).toList();
        return String.join(texts.stream().anyMatch(text -> text.contains("=")) ? "\n" : " ", texts);
    }

    /** The values of a key that may have been given several times. */
    public static List<String> names(String value) {
        return Arrays.stream(value.split("\\|", -1))
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** As players are shown it, and name it in a vote: the map, and in brackets its last file and its mode. */
    public String title() {
        String files = options.given().getOrDefault(CONTENT, "");
        String details = (files.substring(files.lastIndexOf('/') + 1) + " "
                        + options.given().getOrDefault("mode", ""))
                .strip();
        return details.isEmpty() ? map : map + " (" + details + ")";
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(map);
        new TreeMap<>(options.given())
                .forEach((key, value) -> text.append(" " + key + "=" + value.replace(",", "%2C")));
        return text.toString();
    }
}
