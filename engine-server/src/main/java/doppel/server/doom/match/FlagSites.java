package doppel.server.doom.match;

import doppel.common.doom.bots.route.Goal;
import doppel.common.doom.bots.route.Pathfinder;
import doppel.common.doom.bots.route.Point;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.MapData.ThingData;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Team;
import doppel.common.math.Fixed;
import doppel.server.doom.items.Inventory;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where a map's flags stand: where it says, or else at the starts farthest apart between which one can run both ways.
 * Where no two starts are so joined, the places of items serve.
 */
record FlagSites(ThingData red, ThingData blue) {
    private static final int MAX_SITES = 64;
    private static final int MAX_SEARCHES = 64;

    static FlagSites of(MapData map, DoomWorld doom) {
        List<ThingData> starts =
                map.things().stream().filter(ThingData::isDeathmatchStart).toList();
        List<FlagSites> pairs = pairs(map, starts.size() > 1 ? starts : map.things());
        FlagSites farthest = pairs.get(0);
        if (pairs.size() == 1) {
            return farthest;
        }
        Pathfinder pathfinder = new Pathfinder(doom);
        pathfinder.setKeys(Inventory.ALL_KEYS);
        return firstJoined(pairs, pathfinder)
                .or(() -> firstJoined(pairs(map, itemsInReach(farthest.red, map, doom, pathfinder)), pathfinder))
                .orElse(farthest);
    }

    /** The farthest apart come first. */
    private static List<FlagSites> pairs(MapData map, List<ThingData> spare) {
        List<ThingData> blues = sites(map, Team.BLUE, spare);
        return sites(map, Team.RED, spare).stream()
                .flatMap(red -> blues.stream().map(blue -> new FlagSites(red, blue)))
                .sorted(Comparator.comparingLong(FlagSites::span).reversed())
                .toList();
    }

    /** The team's flag, or else its starts, or else the spare places. */
    private static List<ThingData> sites(MapData map, Team team, List<ThingData> spare) {
        List<ThingData> sites = Stream.of(team.flagNumber(), team.startNumber())
                .map(number -> map.things().stream()
                        .filter(thing -> thing.type() == number)
                        .toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(spare);
        return sites.subList(0, Math.min(MAX_SITES, sites.size()));
    }

    /** Many a start is on a ledge that nobody can get back to. */
    private static Optional<FlagSites> firstJoined(List<FlagSites> pairs, Pathfinder pathfinder) {
        return pairs.stream()
                .filter(pair -> pair.span() > 0)
                .limit(MAX_SEARCHES)
                .filter(pair -> leads(pathfinder, pair.red, pair.blue) && leads(pathfinder, pair.blue, pair.red))
                .findFirst();
    }

    private static List<ThingData> itemsInReach(ThingData from, MapData map, DoomWorld doom, Pathfinder pathfinder) {
        return map.things().stream()
                .filter(thing -> {
                    ThingDef def = doom.definitions().placedAs(thing.type());
                    return def != null && def.has(Flags.SPECIAL);
                })
                .limit(MAX_SEARCHES)
                .filter(item -> leads(pathfinder, from, item))
                .toList();
    }

    private static boolean leads(Pathfinder pathfinder, ThingData from, ThingData to) {
        int[] first = spot(pathfinder, from).waypoints();
        return first.length > 0
                && pathfinder
                        .toward(first[0], spot(pathfinder, to), Integer.MAX_VALUE)
                        .arrives();
    }

    private static Goal spot(Pathfinder pathfinder, ThingData site) {
        return pathfinder.goals().spot(Point.ofFixed(site.x(), site.y()), 0);
    }

    private long span() {
        return Fixed.distance((long) red.x() - blue.x(), (long) red.y() - blue.y());
    }
}
