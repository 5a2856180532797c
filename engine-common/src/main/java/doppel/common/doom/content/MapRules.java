package doppel.common.doom.content;

import doppel.common.doom.defs.Complevel;
import doppel.common.doom.defs.Quirk;
import doppel.common.doom.wad.Lump;
import doppel.common.doom.wad.Namespace;
import doppel.common.doom.wad.Warnings;
import doppel.common.text.PlainText;
import doppel.common.text.TextFile;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The rules that a game's files ask for, in their {@code COMPLVL} and {@code OPTIONS} lumps. */
public final class MapRules {
    private static final int LUMP_BYTES = 1 << 16;
    private static final Pattern OPTION = Pattern.compile("(\\w+)\\s*(-?\\d+\\b)?");

    /** What changes play and has no {@link Quirk}. Other engines keep their own options here too, which pass unnamed. */
    private static final Set<String> LACKING = Set.of(
            "weapon_recoil 1",
            "monsters_remember 0",
            "monkeys 1",
            "help_friends 1",
            "player_helpers 1",
            "comp_vile 1",
            "comp_pain 1",
            "comp_skull 1",
            "comp_doorstuck 1");

    private final Complevel level;

    /** Each is a key, a space, and 0 or 1. */
    private final Set<String> options = new HashSet<>();

    MapRules(Lumps lumps, List<String> warnings) {
        level = lumps.find(Namespace.GLOBAL, "COMPLVL")
                .flatMap(lump -> readLevel(lump, warnings))
                .orElse(Complevel.AUTO);
        lumps.find(Namespace.GLOBAL, "OPTIONS").ifPresent(lump -> readOptions(lump, warnings));
    }

    /** @param chosen by the host, whose word counts over the files' */
    public Set<Quirk> quirks(Complevel chosen) {
        Complevel played = chosen == Complevel.AUTO ? level : chosen;
        // The lump came with MBF, and older engines never read it.
        boolean heeded = played != Complevel.VANILLA && played != Complevel.BOOM;
        return Arrays.stream(Quirk.values())
                .filter(quirk -> (heeded && options.contains(quirk.option()))
                        || (quirk.isUsualIn(played) && !(heeded && options.contains(opposite(quirk.option())))))
                .collect(Collectors.toUnmodifiableSet());
    }

    private static Optional<Complevel> readLevel(Lump lump, List<String> warnings) {
        String word = text(lump).strip();
        Optional<Complevel> level = Complevel.find(word);
        if (level.isEmpty()) {
            warnings.add(lump + " asks for " + PlainText.quote(word)
                    + ", which is not vanilla, boom, mbf or mbf21, and is ignored");
        }
        return level;
    }

    private void readOptions(Lump lump, List<String> warnings) {
        Warnings faults = new Warnings(lump.toString());
        List<String> lines = text(lump).toLowerCase(Locale.ROOT).lines().toList();
        for (int index = 0; index < lines.size(); index++) {
            Matcher line = OPTION.matcher(lines.get(index).strip());
            if (!line.lookingAt()) {
                continue;
            }
            String on = line.group(1) + " 1";
            if (line.group(2) != null) {
                String option = line.group(2).matches("-?0+") ? opposite(on) : on;
                options.remove(opposite(option));
                options.add(option);
            } else if (hasQuirk(on)) {
                faults.add("value", "line " + (index + 1) + ": " + line.group(1) + " needs 0 or 1, and is ignored");
            }
        }
        warnings.addAll(faults.list());
        List<String> lacking = options.stream()
                .filter(option -> LACKING.contains(option) && !hasQuirk(option))
                .sorted()
                .toList();
        Warnings.listing(lump + ": play ignores", lacking).ifPresent(warnings::add);
    }

    private static boolean hasQuirk(String option) {
        return Arrays.stream(Quirk.values())
                .map(Quirk::option)
                .anyMatch(own -> own.equals(option) || own.equals(opposite(option)));
    }

    private static String opposite(String option) {
        return option.endsWith(" 1") ? option.replace(" 1", " 0") : option.replace(" 0", " 1");
    }

    private static String text(Lump lump) {
        lump.requireAtMost(LUMP_BYTES);
        return TextFile.decode(lump.bytes()).replace('\0', ' ');
    }
}
