package doppel.common.doom.builtin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.MapData.LineData;
import doppel.common.doom.map.MapData.SectorData;
import doppel.common.doom.map.MapData.ThingData;
import doppel.common.doom.map.MapData.VertexData;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BuiltinMapsTest {
    private static final int PLAYER_RADIUS = 16;
    private static final int STEP = 24 << 16;

    static List<String> names() {
        return BuiltinMaps.names();
    }

    @ParameterizedTest
    @MethodSource("names")
    void hasStartsForEveryModeAndASecret(String name) {
        MapData map = BuiltinMaps.read(name);

        assertThat(map.things()).extracting(ThingData::type).containsOnlyOnce(1, 2, 3, 4);
        assertThat(map.things()).filteredOn(thing -> thing.type() == 11).hasSizeGreaterThanOrEqualTo(8);
        assertThat(map.sectors()).extracting(SectorData::special).contains(9);
    }

    @ParameterizedTest
    @MethodSource("names")
    void nobodyStartsStuck(String name) {
        MapData map = BuiltinMaps.read(name);
        List<String> stuck = new ArrayList<>();
        for (ThingData thing : map.things()) {
            String who = thing.type() + " at " + (thing.x() >> 16) + "," + (thing.y() >> 16);
            if (walks(thing) && map.lines().stream().anyMatch(line -> blocks(map, line) && touches(map, line, thing))) {
                stuck.add(who + " is in a wall");
            }
            if (walks(thing)
                    && map.things().stream().anyMatch(other -> !other.equals(thing) && overlap(thing, other))) {
                stuck.add(who + " is in another thing");
            }
        }
        assertThat(stuck).isEmpty();
    }

    @Test
    void anUnknownMapIsRefusedWithThoseThatExist() {
        assertThatThrownBy(() -> BuiltinMaps.read("E1M1")).hasMessageContaining("no map E1M1; it has MAP01, MAP02");
    }

    private static Optional<ThingDef> definition(ThingData thing) {
        return Optional.ofNullable(Definitions.stock().placedAs(thing.type()));
    }

    private static boolean isStart(ThingData thing) {
        return thing.type() <= 4 || thing.type() == 11 || thing.type() == 14;
    }

    private static boolean walks(ThingData thing) {
        return isStart(thing) || definition(thing).orElseThrow().speed() > 0;
    }

    private static int radius(ThingData thing) {
        return isStart(thing)
                ? PLAYER_RADIUS << 16
                : definition(thing).orElseThrow().radius();
    }

    private static boolean overlap(ThingData thing, ThingData other) {
        boolean solid = isStart(other) || (definition(other).orElseThrow().flags() & Flags.SOLID) != 0;
        boolean sameSkill = (thing.flags() & other.flags() & 7) != 0;
        int apart = Math.max(Math.abs(thing.x() - other.x()), Math.abs(thing.y() - other.y()));
        return solid && sameSkill && apart < radius(thing) + radius(other);
    }

    private static boolean blocks(MapData map, LineData line) {
        if (line.back() == MapData.NO_SIDE) {
            return true;
        }
        SectorData front = map.sectors().get(map.sides().get(line.front()).sector());
        SectorData back = map.sectors().get(map.sides().get(line.back()).sector());
        return Math.abs(front.floor() - back.floor()) > STEP
                || front.floor() == front.ceiling()
                || back.floor() == back.ceiling();
    }

    private static boolean touches(MapData map, LineData line, ThingData thing) {
        VertexData from = map.vertices().get(line.from());
        VertexData to = map.vertices().get(line.to());
        Edge edge = new Edge(new PlanPoint(from.x() >> 16, from.y() >> 16), new PlanPoint(to.x() >> 16, to.y() >> 16));
        return IntStream.rangeClosed(0, 512)
                .mapToObj(step -> edge.from().towards(edge.to(), step, 512))
                .anyMatch(point ->
                        Math.max(Math.abs((point.x() << 16) - thing.x()), Math.abs((point.y() << 16) - thing.y()))
                                < radius(thing));
    }
}
