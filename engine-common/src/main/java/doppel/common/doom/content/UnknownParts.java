package doppel.common.doom.content;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.specials.LineSpecials;
import doppel.common.doom.defs.specials.SectorSpecials;
import doppel.common.doom.map.MapData;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a map asks for that means nothing to the rules, and that play therefore ignores. */
final class UnknownParts {
    private static final int LAST_PLAYER_START = 4;
    private static final int DEATHMATCH_START = 11;

    /** Where Doom Builder's camera stood. */
    private static final int EDITOR_CAMERA = 32_000;

    private UnknownParts() {}

    static Set<Integer> thingTypes(MapData map, Definitions definitions) {
        return sorted(map.things().stream()
                .map(MapData.ThingData::type)
                .filter(type -> type > LAST_PLAYER_START && type != DEATHMATCH_START && type != EDITOR_CAMERA)
                .filter(type -> definitions.placedAs(type) == null));
    }

    static Set<Integer> lineSpecials(MapData map) {
        return sorted(map.lines().stream()
                .map(MapData.LineData::special)
                .filter(special -> special != 0 && LineSpecials.of(special) == null));
    }

    static Set<Integer> sectorTypes(MapData map) {
        return sorted(map.sectors().stream()
                .map(MapData.SectorData::special)
                .filter(special -> !SectorSpecials.isKnown(special)));
    }

    private static Set<Integer> sorted(Stream<Integer> numbers) {
        return numbers.collect(Collectors.toCollection(TreeSet::new));
    }
}
