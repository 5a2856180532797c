package doppel.common.doom.content;

import doppel.common.Limits;
import doppel.common.doom.wad.Lump;
import doppel.common.doom.wad.Tokens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Splits a MAPINFO or ZMAPINFO lump into sections. It takes Hexen's form, a setting to a line, and ZDoom's with braces. */
final class MapinfoSyntax {
    private static final Set<String> HEADINGS = Set.of(
            "map",
            "defaultmap",
            "adddefaultmap",
            "gamedefaults",
            "cluster",
            "clusterdef",
            "episode",
            "clearepisodes",
            "skill",
            "clearskills",
            "gameinfo",
            "include");

    /** Keys are in lower case. A setting of a block inside the section has that block's key and a dot before its own. */
    record Section(String kind, List<String> heading, Map<String, List<String>> settings) {}

    private MapinfoSyntax() {}

    /** Hands over each section as it begins, so that what comes before an error is kept. */
    static void read(Lump lump, Consumer<Section> sections) {
        lump.requireAtMost(Limits.DEFINITION_BYTES);
        Tokens tokens = new Tokens(lump.toString(), lump);
        Section open = null;
        while (!tokens.atEnd()) {
            if (tokens.takeRemark() || tokens.take(',')) {
                continue;
            }
            if (tokens.take('{')) {
                readBlock(tokens, open == null ? new HashMap<>() : open.settings());
                open = null;
                continue;
            }
            String key = tokens.word();
            List<String> values = restOfLine(tokens);
            // In Hexen's form, a map's cluster is a setting that is spelt like a heading.
            if (open == null || (HEADINGS.contains(key) && !key.equals("cluster"))) {
                open = new Section(key, values, new HashMap<>());
                sections.accept(open);
            } else {
                open.settings().put(key, values);
            }
        }
    }

    private static List<String> restOfLine(Tokens tokens) {
        List<String> values = new ArrayList<>();
        while (!tokens.atLineEnd() ? tokens.take(',') || tokens.atValue() : tokens.atString()) {
            values.add(tokens.value());
        }
        return values;
    }

    private static void readBlock(Tokens tokens, Map<String, List<String>> settings) {
        String key = "";
        String outer = "";
        for (int depth = 1; depth > 0; ) {
            if (tokens.take('}')) {
                depth--;
            } else if (tokens.take('{')) {
                depth++;
                outer = key;
            } else if (!tokens.take(';') && !tokens.take(',')) {
                key = tokens.value().toLowerCase(Locale.ROOT);
                List<String> values = new ArrayList<>();
                for (boolean more = tokens.take('='); more; more = tokens.take(',')) {
                    values.add(tokens.value());
                }
                settings.put(depth > 1 ? outer + "." + key : key, values);
            }
        }
    }
}
