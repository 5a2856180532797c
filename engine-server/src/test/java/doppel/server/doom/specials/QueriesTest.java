package doppel.server.doom.specials;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.defs.Types;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.physics.PathTrace;
import doppel.common.doom.physics.Space;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.server.doom.actors.Rewind;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sight, traces and the grid of things. */
class QueriesTest {
    @ParameterizedTest
    @CsvSource({"0, 128, true", "0, 0, false", "40, 128, true", "60, 128, false", "0, 30, true", "0, 10, false"})
    void sightGoesFromTheEyesToAnyPartOfTheTarget(int sill, int lintel, boolean sees) {
        Playground ground = Playground.on(
                new TestMap().room(248).room(16).floor(sill).ceiling(lintel).room(248));
        Thing looker = ground.spawn(Types.IMP, 56, 0);
        Thing target = ground.spawn(Types.IMP, 456, 0);

        assertThat(ground.space.sight().between(looker, target)).isEqualTo(sees);
    }

    @Test
    void sightReturnsWhenTheDoorThatShutItOpens() {
        Playground ground =
                Playground.on(new TestMap().room(248).room(16).ceiling(0).tag(1).room(248));
        Thing looker = ground.spawn(Types.IMP, 56, 0);
        Thing target = ground.spawn(Types.IMP, 456, 0);
        assertThat(ground.space.sight().between(looker, target)).isFalse();

        ground.specials.trigger(2, 1);

        assertThat(ground.idle(60).space.sight().between(looker, target)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"56, 56", "56, -72", "184, 56", "184, -72"})
    void sightDoesNotSlipThroughAJointOnACornerOfTheGrid(int x, int y) {
        Playground ground =
                Playground.on(new TestMap().room(512).wall(120, -200, 120, -8).wall(120, -8, 120, 200));

        assertThat(ground.space
                        .sight()
                        .between(ground.spawn(Types.IMP, x, y), ground.spawn(Types.IMP, 240 - x, -16 - y)))
                .isFalse();
    }

    @Test
    void aTraceMeetsLinesAndThingsInOrderOnceEachUpToTheFirstWall() {
        Playground ground = Playground.on(new TestMap().room(200).room(800).wall(700, 100, 700, -100));
        ground.spawn(Types.SPIDERDEMON, 500, 0);
        ground.spawn(Types.IMP, 100, 0);
        ground.spawn(Types.IMP, 300, 21);
        ground.spawn(Types.IMP, 800, 0);
        PathTrace trace = new PathTrace(ground.space);

        trace.start(Fixed.of(50), 0, Fixed.of(1050), 0);
        trace.addThings(0, new Rewind(ground.doom));

        assertThat(hits(trace)).containsExactly("thing 50", "line 150", "thing 450", "line 650", "line 650");
    }

    @Test
    void aTraceCanTakeThingsToBeWhereTheyWere() {
        Playground ground = Playground.on(new TestMap().room(2000));
        ground.spawn(Types.IMP, 400, 200);
        PathTrace trace = new PathTrace(ground.space);

        trace.start(Fixed.of(50), 0, Fixed.of(1050), 0);
        trace.addThings(Fixed.of(200), new PathTrace.Placement() {
            @Override
            public int x(Thing thing) {
                return Fixed.of(300);
            }

            @Override
            public int y(Thing thing) {
                return 0;
            }
        });

        assertThat(hits(trace)).containsExactly("thing 250");
    }

    private static List<String> hits(PathTrace trace) {
        List<String> hits = new ArrayList<>();
        while (trace.next()) {
            hits.add((trace.line() == null ? "thing " : "line ") + Math.round(1000 * Fixed.toDouble(trace.fraction())));
        }
        return hits;
    }

    @Test
    void theGridFindsExactlyWhatOverlapsInAnOrderThatOwesNothingToHistory() {
        Playground ground = Playground.on(new TestMap().width(1024).room(1024));
        Random random = new Random(1);
        int[] types = {Types.IMP, Types.BARREL, Types.MANCUBUS, Types.SPIDERDEMON};
        for (int round = 0; round < 2000; round++) {
            int x = random.nextInt(1200) - 100;
            int y = random.nextInt(1200) - 600;
            int slot = random.nextInt(200);
            if (!ground.doom.things().has(slot)) {
                ground.spawn(types[random.nextInt(types.length)], x, y);
            } else if (random.nextInt(4) == 0) {
                ground.remove(ground.doom.things().get(slot));
            } else {
                ground.motion.place(ground.doom.things().get(slot), Fixed.of(x), Fixed.of(y), Motion.ON_FLOOR);
            }
        }
        Space rebuilt = new Space(ground.doom);

        for (int round = 0; round < 200; round++) {
            int x = Fixed.of(random.nextInt(1024));
            int y = Fixed.of(random.nextInt(1024) - 512);
            int reach = Fixed.of(random.nextInt(100));
            assertThat(near(ground.space, x, y, reach))
                    .isEqualTo(near(rebuilt, x, y, reach))
                    .containsExactlyInAnyOrderElementsOf(ground.doom.things().stream()
                            .filter(thing ->
                                    Math.max(Math.abs(thing.x() - x), Math.abs(thing.y() - y)) < reach + thing.radius())
                            .toList());
        }
    }

    private static List<Thing> near(Space space, int x, int y, int reach) {
        List<Thing> found = new ArrayList<>();
        space.grid().collect(x, y, reach, found);
        return IntStream.range(0, found.size()).mapToObj(found::get).toList();
    }
}
