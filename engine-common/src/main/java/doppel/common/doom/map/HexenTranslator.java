package doppel.common.doom.map;

import doppel.common.doom.defs.specials.HexenCall;
import doppel.common.doom.defs.specials.HexenSectorTypes;
import doppel.common.doom.defs.specials.HexenSpecials;
import doppel.common.doom.map.MapData.LineData;
import doppel.common.doom.map.MapData.SectorData;
import doppel.common.doom.map.MapData.ThingData;
import doppel.common.doom.wad.Warnings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Puts the parts of a Hexen-format or ZDoom map into the terms of the rules, and names what is left over. */
final class HexenTranslator {
    private static final int SET_LINE_ID = 121;
    private static final int DESTINATION = 14;
    private static final Set<Integer> RAISED_DESTINATIONS = Set.of(9043, 9044);
    private static final Set<Integer> SPOTS = Set.of(9001, 9013);

    private static final Set<Integer> SLOPE_THINGS = Set.of(1500, 1501, 1504, 1505, 9500, 9501, 9502, 9503, 9510, 9511);
    private static final String SLOPES = "it has slopes, which Doppel leaves flat";

    /** Whole features, each with the specials that it is made of. */
    private static final Map<String, Set<Integer>> FEATURES = Map.of(
            SLOPES,
            Set.of(118, 181),
            "it has 3D floors, which Doppel leaves out",
            Set.of(160, 161),
            StoredMap.SCRIPTS,
            Set.of(80, 81, 82, 83, 84, 85, 226),
            "it has polyobjects, which Doppel leaves where they are drawn",
            Set.of(1, 2, 3, 4, 5, 6, 7, 8, 59, 86, 87, 88, 89, 90, 91, 92, 93));

    private final MapData map;
    private final HexenParts parts;
    private final Warnings warnings;
    private final Set<Integer> ignoredSpecials = new TreeSet<>();
    private final Set<Integer> ignoredTypes = new TreeSet<>();

    HexenTranslator(MapData map, HexenParts parts, Warnings warnings) {
        this.map = map;
        this.parts = parts;
        this.warnings = warnings;
    }

    MapData translate() {
        List<LineData> lines =
                IntStream.range(0, map.lines().size()).mapToObj(this::line).toList();
        List<SectorData> sectors =
                IntStream.range(0, map.sectors().size()).mapToObj(this::sector).toList();
        List<ThingData> things = things();
        if (parts.sloped) {
            warnings.add(SLOPES);
        }
        Warnings.listing("play ignores the Hexen-style line specials", ignoredSpecials)
                .ifPresent(warnings::add);
        Warnings.listing("play ignores the ZDoom sector types", ignoredTypes).ifPresent(warnings::add);
        return new MapData(
                map.name(), map.vertices(), lines, map.sides(), sectors, things, map.blockOrigin(), Optional.of(map));
    }

    private LineData line(int number) {
        LineData line = map.lines().get(number);
        HexenParts.LinePart part = parts.lines.get(number);
        HexenSpecials.Decoded decoded = HexenSpecials.decode(part.special(), part.call());
        int id = decoded == null || part.id() != 0 ? part.id() : decoded.id();
        if (part.special() == SET_LINE_ID) {
            id = part.call().args().get(0) + (part.call().args().get(4) << Byte.SIZE);
        } else if (decoded == null && part.special() != 0) {
            FEATURES.entrySet().stream()
                    .filter(feature -> feature.getValue().contains(part.special()))
                    .findFirst()
                    .ifPresentOrElse(
                            feature -> warnings.add(feature.getKey()), () -> ignoredSpecials.add(part.special()));
        }
        boolean plain = decoded == null && id == 0 && !part.call().has(HexenCall.TRANSLUCENT);
        return new LineData(
                line.from(),
                line.to(),
                line.flags() | part.flags(),
                decoded == null ? 0 : HexenCall.SPECIAL + part.special(),
                decoded == null ? 0 : decoded.tag(),
                line.front(),
                line.back(),
                id,
                plain
                        ? HexenCall.NONE
                        : new HexenCall(
                                part.call().activation() | HexenCall.PRESENT,
                                part.call().args()));
    }

    private SectorData sector(int number) {
        SectorData it = map.sectors().get(number);
        HexenParts.SectorPart part = parts.sectors.get(number);
        if (!HexenSectorTypes.isKnown(part.special())) {
            ignoredTypes.add(part.special());
        }
        int special = HexenSectorTypes.translate(part.special());
        return new SectorData(
                it.floor(), it.ceiling(), it.floorFlat(), it.ceilingFlat(), it.light(), special, part.tag());
    }

    /** A hub's map has a start for each way in. Only the first counts, or the others would be voodoo dolls. */
    private List<ThingData> things() {
        int entrance = IntStream.range(0, map.things().size())
                .filter(number -> map.things().get(number).isCoopStart())
                .map(number -> parts.things.get(number).firstArg())
                .min()
                .orElse(0);
        List<ThingData> things = new ArrayList<>();
        for (int number = 0; number < map.things().size(); number++) {
            ThingData thing = map.things().get(number);
            HexenParts.ThingPart part = parts.things.get(number);
            if (SLOPE_THINGS.contains(thing.type())) {
                warnings.add(SLOPES);
            } else if (thing.isCoopStart()
                    ? part.firstArg() == entrance
                    : !SPOTS.contains(thing.type()) || part.id() != 0) {
                things.add(thing(thing, part));
            }
        }
        return List.copyOf(things);
    }

    private ThingData thing(ThingData thing, HexenParts.ThingPart part) {
        if (part.special() != 0) {
            warnings.add("it has specials on things, which play ignores");
        }
        if (part.dormant()) {
            warnings.add("it has dormant things, which start awake");
        }
        boolean raised = RAISED_DESTINATIONS.contains(thing.type());
        int type = raised || SPOTS.contains(thing.type()) ? DESTINATION : thing.type();
        int height = thing.type() == DESTINATION ? 0 : part.height();
        return new ThingData(
                thing.x(), thing.y(), thing.angle(), type, thing.flags() | part.flags(), part.id(), height);
    }
}
