package doppel.server.doom.modes;

import doppel.common.doom.map.MapData;
import doppel.common.doom.map.MapData.ThingData;
import doppel.common.doom.world.Team;
import doppel.common.math.Fixed;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Where a map's flags stand: where it says, or else as far apart as its deathmatch starts allow. */
record FlagSites(ThingData red, ThingData blue) {
    static FlagSites of(MapData map) {
        List<ThingData> starts =
                map.things().stream().filter(ThingData::isDeathmatchStart).toList();
        List<ThingData> spare = starts.size() > 1 ? starts : map.things();
        List<ThingData> reds = sites(map, Team.RED, spare);
        List<ThingData> blues = sites(map, Team.BLUE, spare);
        // Going to the farthest and back gives nearly the longest pair, without trying every one.
        ThingData red = farthest(reds, farthest(blues, reds.get(0)));
        return new FlagSites(red, farthest(blues, red));
    }

    /** The team's flag, or else its starts, or else the spare places. */
    private static List<ThingData> sites(MapData map, Team team, List<ThingData> spare) {
        return Stream.of(team.flagNumber(), team.startNumber())
                .map(number -> map.things().stream()
                        .filter(thing -> thing.type() == number)
                        .toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(spare);
    }

    private static ThingData farthest(List<ThingData> sites, ThingData from) {
        return Collections.max(
                sites,
                Comparator.comparingLong(
                        site -> Fixed.distance((long) site.x() - from.x(), (long) site.y() - from.y())));
    }
}
