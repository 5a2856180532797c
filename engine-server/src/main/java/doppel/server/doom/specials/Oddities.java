package doppel.server.doom.specials;

import doppel.common.doom.defs.specials.LineAction;
import doppel.common.doom.defs.specials.LineSpecial;
import doppel.common.doom.defs.specials.LineSpecials;
import doppel.common.doom.defs.specials.SectorSpecials;
import doppel.common.doom.defs.specials.Trigger;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Marker;
import doppel.common.doom.world.Sector;
import doppel.common.state.Row;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Finds the specials in a map that can have no effect, and gives one warning for each kind. */
final class Oddities {
    private static final int EXAMPLES = 5;

    private Oddities() {}

    static List<String> in(Level level) {
        Map<String, List<Integer>> places = new LinkedHashMap<>();
        for (Line line : level.lines()) {
            LineSpecial special = LineSpecials.of(line.special());
            if (special == null && line.special() != 0) {
                note(places, "unknown line type " + line.special() + " is ignored: line", line);
            } else if (special != null && !findsTarget(level, line, special)) {
                note(places, "a tag that matches nothing is ignored: line", line);
            }
        }
        for (Sector sector : level.sectors()) {
            if (!SectorSpecials.isKnown(sector.special())) {
                note(places, "what is unknown of sector type " + sector.special() + " is ignored: sector", sector);
            }
        }
        return places.entrySet().stream()
                .map(entry -> entry.getKey() + list(entry.getValue()))
                .toList();
    }

    private static boolean findsTarget(Level level, Line line, LineSpecial special) {
        LineAction.Reach reach = special.trigger() == Trigger.DOOR
                ? LineAction.Reach.NO_TAG
                : special.action().reach();
        return switch (reach) {
            case NO_TAG -> true;
            case SECTORS -> !level.sectorsTagged(line.tag()).isEmpty();
            case DESTINATION ->
                level.markers().stream()
                        .anyMatch(marker -> marker.type() == Marker.DESTINATION
                                && level.sectorAt(marker.x(), marker.y()).tag() == line.tag());
            case OTHER_LINES -> level.linesTagged(line.tag()).size() > 1;
        };
    }

    private static void note(Map<String, List<Integer>> places, String oddity, Row row) {
        places.computeIfAbsent(oddity, key -> new ArrayList<>()).add(row.slot());
    }

    private static String list(List<Integer> slots) {
        String examples = slots.stream().limit(EXAMPLES).map(String::valueOf).collect(Collectors.joining(", "));
        String rest = slots.size() > EXAMPLES ? " and " + (slots.size() - EXAMPLES) + " more" : "";
        return (slots.size() == 1 ? " " : "s ") + examples + rest;
    }
}
