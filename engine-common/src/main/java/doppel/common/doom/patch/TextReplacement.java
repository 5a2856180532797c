package doppel.common.doom.patch;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.doom.defs.Tsv;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/** DEHACKED's Text blocks, which quote a string of the original program and give another in its place. */
final class TextReplacement {
    private static final Pattern SPRITE = Pattern.compile("[A-Z0-9]{4}");
    private static final Pattern SOUND_OR_SONG = Pattern.compile("[a-z0-9_]{1,6}");
    private static final Pattern NEW_NAME = Pattern.compile("[!-~&&[^=#]]{1,8}");

    private static final Map<String, String> BACKDROPS = Map.of(
            "FLOOR4_8", "BGFLATE1",
            "SFLR6_1", "BGFLATE2",
            "MFLR8_4", "BGFLATE3",
            "MFLR8_3", "BGFLATE4",
            "SLIME16", "BGFLAT06",
            "RROCK14", "BGFLAT11",
            "RROCK07", "BGFLAT20",
            "RROCK17", "BGFLAT30",
            "RROCK13", "BGFLAT15",
            "RROCK19", "BGFLAT31");

    private static final Map<Long, List<String>> KEYS_BY_CHECKSUM = new HashMap<>();

    static {
        for (Tsv.Entry row : Tsv.read(TextReplacement.class, "stock-strings.tsv")) {
            KEYS_BY_CHECKSUM
                    .computeIfAbsent(Long.parseLong(row.text("checksum"), 16), unused -> new ArrayList<>())
                    .add(row.text("key"));
        }
    }

    private TextReplacement() {}

    /** A text that Doppel never shows, such as a prompt of the original's menus, changes nothing. */
    static void apply(Patch patch, String original, String replacement) {
        String name = replacement.replace('\u00a0', ' ').strip();
        boolean isName = NEW_NAME.matcher(name).matches();
        String backdrop = BACKDROPS.get(original);
        if (backdrop != null) {
            patch.strings.put(backdrop, name);
        } else if (isName && SPRITE.matcher(original).matches()) {
            patch.sprites.put(original, name.toUpperCase(Locale.ROOT));
        } else if (isName && SOUND_OR_SONG.matcher(original).matches()) {
            renameSong(patch, original, name);
            patch.sounds.put(original, name.toLowerCase(Locale.ROOT));
        }
        CRC32 checksum = new CRC32();
        checksum.update(original.toLowerCase(Locale.ROOT).getBytes(UTF_8));
        KEYS_BY_CHECKSUM.getOrDefault(checksum.getValue(), List.of()).forEach(key -> patch.strings.put(key, name));
    }

    static void renameSong(Patch patch, String original, String replacement) {
        patch.music.put("D_" + original.toUpperCase(Locale.ROOT), "D_" + replacement.toUpperCase(Locale.ROOT));
    }
}
