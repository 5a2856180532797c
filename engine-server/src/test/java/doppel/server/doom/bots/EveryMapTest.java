package doppel.server.doom.bots;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.Needs;
import doppel.common.doom.bots.route.Waypoints;
import doppel.common.doom.builtin.BuiltinMaps;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Types;
import doppel.common.doom.map.Geometry;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.server.doom.DoomGame;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Four bots fight for two minutes on a sample of the maps, or on all of them with {@code -Ddoppel.sweep=true}. */
class EveryMapTest {
    private static final List<String> IWADS = List.of("freedoom1.wad", "freedoom2.wad", "freedm.wad");
    private static final Set<String> SAMPLE = Set.of("E1M1", "MAP07");
    private static final boolean SWEEP = Boolean.getBoolean("doppel.sweep");
    private static final int SECONDS = 120;

    @ParameterizedTest(name = "{0} {1}")
    @MethodSource
    void freedoom(String iwad, String map) {
        Mode mode = iwad.equals("freedm.wad") ? Mode.DEATHMATCH : Mode.COOP;
        fight(Library.openExactly(Needs.iwad(iwad)), DoomOptions.of(mode).withMap(map));
    }

    static Stream<Arguments> freedoom() {
        return IWADS.stream()
                .flatMap(iwad -> Library.openExactly(Needs.iwad(iwad)).mapNames().stream()
                        .filter(map -> SWEEP || SAMPLE.contains(map))
                        .map(map -> Arguments.of(iwad, map)));
    }

    static Stream<String> builtIn() {
        return BuiltinMaps.names().stream().limit(SWEEP ? Long.MAX_VALUE : 1);
    }

    @ParameterizedTest
    @MethodSource
    void builtIn(String map) {
        fight(Content.builtin(), DoomOptions.of(Mode.TEAM).withMap(map));
    }

    private static void fight(Content content, DoomOptions options) {
        Arena arena = new Arena(new DoomGame(content, options.withSkill(4)), Arena.fighters(4, 1));
        // Some maps place things in the void themselves.
        Set<Integer> placedOutside = strays(arena.doom).map(Thing::reference).collect(Collectors.toSet());
        Set<Integer> visited = new HashSet<>();
        for (int second = 1; second <= SECONDS; second++) {
            arena.run(1);
            assertThat(strays(arena.doom)
                            .filter(thing -> !placedOutside.contains(thing.reference()))
                            .map(EveryMapTest::describe))
                    .as("things outside %s after %d s", options.get(DoomOptions.MAP), second)
                    .isEmpty();
            arena.doom
                    .players()
                    .forEach(player -> visited.add(
                            Objects.hash(player.body().x() >> 22, player.body().y() >> 22)));
        }
        assertThat(visited).as("squares of 64 units that the bots stood in").hasSizeGreaterThan(8);
    }

    /** The boss's cubes and an arch-vile's fire pass through walls by design. */
    private static Stream<Thing> strays(DoomWorld doom) {
        return doom.things().stream()
                .filter(thing -> !thing.has(Flags.NOCLIP) && thing.type() != Types.VILE_FIRE)
                .filter(thing -> Waypoints.floorUnder(
                                Fixed.toDouble(thing.x()),
                                Fixed.toDouble(thing.y()),
                                doom.level().geometry())
                        == Geometry.NONE);
    }

    private static String describe(Thing thing) {
        return "%s at %d, %d".formatted(thing.def().name(), Fixed.floor(thing.x()), Fixed.floor(thing.y()));
    }
}
