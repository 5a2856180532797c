package doppel.server.doom.specials;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.content.Content;
import doppel.common.doom.defs.Types;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Plane;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Side;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The lines that need no trigger: scrollers, conveyors, forces and transfers. */
class LastingEffectsTest {
    static final List<Integer> TYPES = List.of(
            48, 85, 255, 254, 249, 218, 250, 251, 252, 253, 245, 246, 247, 248, 214, 215, 216, 217, 213, 261, 242, 260,
            271, 272, 223, 224, 225, 226, 1024, 1025, 1026);

    private static final int TAG = Playground.TAG;
    private static final int CONTROL_TAG = 2;
    private static final int SUBJECT = 0;
    private static final int CONTROL = 1;

    /** The line runs 64 east and 32 north, in a room of its own. A tagged wall in the subject runs east. */
    private static Playground driven(int type) {
        return Playground.on(new TestMap()
                .room(2048)
                .tag(TAG)
                .line(100, 200, 200, 200, 0, TAG)
                .room(256)
                .tag(CONTROL_TAG)
                .light(80)
                .line(2100, 0, 2164, 32, type, TAG));
    }

    private static Line wall(Playground ground) {
        return ground.level.linesTagged(TAG).get(0);
    }

    private static Line driver(Playground ground) {
        return ground.level.linesTagged(TAG).get(1);
    }

    @ParameterizedTest
    @MethodSource("doppel.server.doom.specials.BoomCourse#legs")
    void movesAPlayerAsDsdaDoomDoes(BoomCourse.Leg leg) {
        Playground ground = Playground.on(leg.map());
        Trace trace = new Trace();

        ground.play(leg.script(), () -> trace.add(ground.body()));

        trace.assertFollows("boom/" + leg.name() + ".tsv");
    }

    @ParameterizedTest
    @CsvSource({"48, 10.5", "85, -10.5"})
    void aWallScrollsAUnitATicAndWritesNothing(int type, double offset) {
        Playground ground = driven(type);

        assertThat(ground.writesIn(100)).isZero();
        assertThat(driver(ground).front().offsetX(10.5)).isEqualTo(offset);
    }

    @Test
    void aWallScrollsByItsOwnOffsets() {
        MapData map = new TestMap().room(128).entrance(255, 0).build();
        map.sides().set(0, new MapData.SideData(Fixed.of(3), Fixed.of(2), "", "", "STARTAN2", 0));

        Side side = Playground.on(map, Content.builtin()).level.line(0).front();

        assertThat(List.of(side.offsetX(10), side.offsetY(10))).containsExactly(3 - 30.0, 2 + 20.0);
    }

    /**
     * In 40 tics, during the first 24 of which the control floor rises a unit each, a constant scroller goes 40 steps,
     * one by displacement 24, and an accelerating one 1 + 2 + ... + 24 and then 24 a tic.
     */
    @ParameterizedTest
    @CsvSource({
        "250, ceiling, 40", "245, ceiling, 24", "214, ceiling, 660",
        "251, floor, 40", "246, floor, 24", "215, floor, 660",
        "253, floor, 40", "248, floor, 24", "217, floor, 660",
        "254, wall, 40", "249, wall, 24", "218, wall, 660",
        "252, floor, 0", "247, floor, 0", "216, floor, 0"
    })
    void aSurfaceScrollsByA32ndOfTheLineEachStep(int type, String surface, int steps) {
        Playground ground = driven(type);
        Sector sector = ground.sector(SUBJECT);
        Side side = wall(ground).front();
        Plane plane = surface.equals("floor") ? Plane.FLOOR : Plane.CEILING;

        ground.specials.trigger(58, CONTROL_TAG);
        ground.idle(40);

        List<Double> offsets = surface.equals("wall")
                ? List.of(side.offsetX(40), side.offsetY(40))
                : List.of(sector.offsetX(plane, 40), sector.offsetY(plane, 40));
        assertThat(offsets).containsExactly((double) (-2 * steps), (double) steps);
        assertThat(ground.writesIn(50)).isZero();
    }

    /** With the steps of the test above. A second scroller with the same tag moves the first one's own wall meanwhile. */
    @ParameterizedTest
    @CsvSource({"1024, 40", "1025, 24", "1026, 660"})
    void mbf21sScrollersMoveTaggedWallsByAnEighthOfTheirOffsets(int type, int steps) {
        TestMap rooms = new TestMap()
                .room(256)
                .line(100, 200, 200, 200, 0, TAG)
                .room(256)
                .tag(CONTROL_TAG)
                .line(300, 0, 364, 0, type, TAG)
                .line(300, 64, 364, 64, 1025, TAG);
        MapData map = rooms.build();
        map.sides()
                .set(
                        map.lines().get(rooms.extraLine(1)).front(),
                        new MapData.SideData(Fixed.of(16), Fixed.of(4), "", "", "", CONTROL));
        map.sides()
                .set(
                        map.lines().get(rooms.extraLine(2)).front(),
                        new MapData.SideData(Fixed.of(8), 0, "", "", "", CONTROL));
        Playground ground = Playground.on(map, Content.builtin());

        ground.specials.trigger(58, CONTROL_TAG);
        ground.idle(40);

        Side side = wall(ground).front();
        assertThat(List.of(side.offsetX(40), side.offsetY(40))).containsExactly(-2.0 * steps - 24, steps / 2.0);
        assertThat(ground.writesIn(50)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"252, true", "253, true", "247, true", "248, true", "216, true", "217, true", "251, false"})
    void aConveyorCarriesWhatLiesOnItButNotWhatFlies(int type, boolean carries) {
        Playground ground = driven(type);
        Thing barrel = ground.spawn(Types.BARREL, 500, -100);
        Thing cacodemon = ground.spawn(Types.CACODEMON, 100, -100);

        ground.specials.trigger(58, CONTROL_TAG);
        ground.idle(20);

        assertThat(barrel.x() > Fixed.of(510)).isEqualTo(carries);
        assertThat(cacodemon.x()).isEqualTo(Fixed.of(100));
    }

    @Test
    void aMonsterThatStepsOntoAConveyorIsCarriedOff() {
        Playground ground =
                Playground.on(new TestMap().room(128).room(512).tag(TAG).line(200, -200, 264, -200, 252, TAG));
        Thing imp = ground.spawn(Types.IMP, 104, 0);

        ground.idle(5).motion.tryMove(imp, Fixed.of(112), 0);
        ground.idle(35);

        assertThat(imp.x()).isGreaterThan(Fixed.of(150));
    }

    @Test
    void aConveyorTipsAnItemOverALedgeAndThenTheWorldRests() {
        Playground ground = Playground.on(new TestMap()
                .room(128)
                .floor(64)
                .tag(TAG)
                .line(0, -200, 128, -200, 252, TAG)
                .thing(2007, 64, 0, 0)
                .room(512));

        ground.idle(150);

        assertThat(ground.doom.things().get(0).z()).isZero();
        assertThat(ground.writesIn(20)).isZero();
    }

    @Test
    void transfersLinkTheTaggedSectorToTheOneInFront() {
        assertThat(driven(213).sector(SUBJECT))
                .returns(CONTROL, sector -> sector.lightSource(Plane.FLOOR))
                .returns(SUBJECT, sector -> sector.lightSource(Plane.CEILING));
        assertThat(driven(261).sector(SUBJECT))
                .returns(SUBJECT, sector -> sector.lightSource(Plane.FLOOR))
                .returns(CONTROL, sector -> sector.lightSource(Plane.CEILING));
        assertThat(driven(242).sector(SUBJECT).heightSource()).isEqualTo(CONTROL);
        assertThat(driven(213).sector(SUBJECT).heightSource()).isEqualTo(Sector.NONE);
    }

    @ParameterizedTest
    @ValueSource(ints = {271, 272})
    void aSkyComesFromItsLine(int type) {
        Playground ground = driven(type);

        assertThat(ground.sector(SUBJECT).skyLine()).isEqualTo(driver(ground).slot());
        assertThat(ground.sector(CONTROL).skyLine()).isEqualTo(Sector.NONE);
    }

    @Test
    void translucencyGoesToTheTaggedLinesOrWithNoTagToItsOwn() {
        assertThat(wall(driven(260)).isTranslucent()).isTrue();

        Level level = Playground.on(new TestMap().room(64).room(64).entrance(260, 0)).level;
        assertThat(level.lines().stream().filter(Line::isTranslucent))
                .containsExactly(level.line(TestMap.entranceOf(1)));
    }
}
