package doppel.common.doom.content;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Quirk;
import doppel.common.doom.defs.specials.HexenCall;
import doppel.common.doom.defs.specials.LineSpecial;
import doppel.common.doom.defs.specials.LineSpecials;
import doppel.common.doom.defs.specials.SectorSpecials;
import doppel.common.doom.defs.specials.Trigger;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.MapData.LineData;
import doppel.common.doom.map.MapData.SectorData;
import doppel.common.doom.map.MapData.ThingData;
import doppel.common.doom.wad.Warnings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a map asks for that means nothing to the rules, and that play therefore ignores. */
final class IgnoredParts {
    /** Where Doom Builder's camera stood. */
    private static final int EDITOR_CAMERA = 32_000;

    private final MapData map;
    private final boolean zeroIsATag;
    private final Set<Integer> sectorTags;
    private final Map<Integer, Integer> lineCountByTag = new HashMap<>();

    private IgnoredParts(MapData map, boolean zeroIsATag) {
        this.zeroIsATag = zeroIsATag;
        this.map = map;
        sectorTags = map.sectors().stream().map(SectorData::tag).collect(Collectors.toSet());
        map.lines().stream()
                .filter(line -> line.tag() != 0)
                .forEach(line -> lineCountByTag.merge(line.tag(), 1, Integer::sum));
    }

    /** One warning for each kind that the map has. */
    static List<String> warnings(MapData map, Definitions definitions, Set<Quirk> quirks, Set<Integer> decorated) {
        IgnoredParts parts = new IgnoredParts(map, quirks.contains(Quirk.ZERO_TAGS));
        return Stream.of(
                        parts.warning(
                                "the unknown thing types",
                                parts.unknownThings(definitions).filter(type -> !decorated.contains(type))),
                        parts.warning(
                                "the things made by DECORATE, of the types",
                                parts.unknownThings(definitions).filter(decorated::contains)),
                        parts.warning(
                                "ID24's line specials", parts.unknownSpecials().filter(IgnoredParts::isId24)),
                        parts.warning(
                                "the slopes made by the line specials",
                                parts.unknownSpecials().filter(IgnoredParts::isSlope)),
                        parts.warning(
                                "the unknown line specials",
                                parts.unknownSpecials().filter(special -> !isId24(special) && !isSlope(special))),
                        parts.warning("the unknown sector types", parts.unknownSectorTypes()),
                        parts.warning("the lines whose tag matches nothing:", parts.linesWithIdleTags()))
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<String> warning(String kind, IntStream numbers) {
        return Warnings.listing(
                map.name() + ": play ignores " + kind,
                numbers.distinct().sorted().boxed().toList());
    }

    private IntStream unknownThings(Definitions definitions) {
        return map.things().stream()
                .filter(thing -> !thing.isCoopStart()
                        && thing.laterPlayer() == 0
                        && !thing.isDeathmatchStart()
                        && !thing.isTeamStart()
                        && !thing.isFlag())
                .mapToInt(ThingData::type)
                .filter(type -> type > 0
                        && type != EDITOR_CAMERA
                        && !Musinfo.isChanger(type)
                        && definitions.placedAs(type) == null);
    }

    private IntStream unknownSpecials() {
        return map.lines().stream()
                .mapToInt(LineData::special)
                .filter(special -> special != 0 && special < HexenCall.SPECIAL && LineSpecials.of(special) == null);
    }

    private static boolean isId24(int special) {
        return special >= 2048 && special <= 2098;
    }

    /** ZDoom's, for maps in Doom's format. */
    private static boolean isSlope(int special) {
        return special >= 340 && special <= 347;
    }

    private IntStream unknownSectorTypes() {
        return map.sectors().stream().mapToInt(SectorData::special).filter(special -> !SectorSpecials.isKnown(special));
    }

    private IntStream linesWithIdleTags() {
        return IntStream.range(0, map.lines().size())
                .filter(number -> hasIdleTag(map.lines().get(number)));
    }

    /** Except under Doom's rules, zero is a tag only to a teleporter that leads to a marker. */
    private boolean hasIdleTag(LineData line) {
        LineSpecial special = LineSpecials.of(line.special());
        if (special == null || special.trigger() == Trigger.DOOR) {
            return false;
        }
        return switch (special.action().reach()) {
            case NO_TAG -> false;
            case SECTORS -> (line.tag() == 0 && !zeroIsATag) || !sectorTags.contains(line.tag());
            case DESTINATION -> !sectorTags.contains(line.tag());
            case OTHER_LINES -> lineCountByTag.getOrDefault(line.tag(), 0) < 2;
        };
    }
}
