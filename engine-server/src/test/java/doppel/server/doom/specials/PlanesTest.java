package doppel.server.doom.specials;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.DoppelException;
import doppel.common.Needs;
import doppel.common.doom.content.Library;
import doppel.common.doom.defs.Types;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Mover;
import doppel.common.doom.world.Side;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.common.state.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** Lifts, floors, crushers, stairs and donuts, and the things that ride them or get in their way. */
class PlanesTest {
    static final List<Integer> PERPETUAL_LIFTS = List.of(53, 87, 162, 181);
    static final List<Integer> LIFT_STOPS = List.of(54, 89, 163, 182);
    static final List<Integer> CRUSHER_STOPS = List.of(57, 74, 168, 188);
    static final List<Integer> DONUTS = List.of(9, 146, 155, 191);

    private static final int MIDDLE = 1;
    private static final int TAG = Playground.TAG;

    private static Playground shaft(int ceiling) {
        return Playground.on(new TestMap()
                .room(128)
                .floor(-64)
                .ceiling(256)
                .room(128)
                .ceiling(ceiling)
                .tag(TAG)
                .room(128)
                .floor(32)
                .ceiling(256));
    }

    @Test
    void thingsRideALiftWhichSoundsAtEachEnd() {
        Playground ground = shaft(256);
        Thing barrel = ground.spawn(Types.BARREL, 192, 0);

        ground.specials.trigger(62, TAG);

        for (int tic = 0; tic < 200; tic++) {
            assertThat(ground.idle(1).sector(MIDDLE).floor()).isEqualTo(barrel.z());
        }
        assertThat(ground.log).containsExactly("pstart", "pstop", "pstart", "pstop");
    }

    @Test
    void aLiftWritesOnlyWhenItsJourneyChangesAndItsReturnIsKnownInAdvance() {
        Playground ground = shaft(256);
        ground.specials.trigger(62, TAG);

        assertThat(ground.writesIn(16)).as("on the way down").isZero();
        ground.idle(1);
        assertThat(ground.sector(MIDDLE).floor(17 + 105 + 4)).isEqualTo(Fixed.of(-48));
        assertThat(ground.writesIn(105 + 16)).as("waiting, and on the way up").isZero();
        assertThat(ground.idle(1).sector(MIDDLE).isMoving()).isFalse();
        assertThat(Mover.in(ground.level).count()).isZero();
    }

    @Test
    void aLiftGoesBackDownWhenItsRiderMeetsALintel() {
        Playground ground = Playground.on(
                new TestMap().room(128).floor(-64).ceiling(20).room(128).tag(TAG));
        ground.specials.trigger(62, TAG);
        ground.idle(50).spawn(Types.IMP, 130, 0);

        assertThat(ground.idle(72 + 7).floor(MIDDLE)).isEqualTo(-36);
        assertThat(ground.idle(20).floor(MIDDLE)).isEqualTo(-64);
    }

    @ParameterizedTest
    @FieldSource("PERPETUAL_LIFTS")
    void aPerpetualLiftWaitsThreeSecondsAtEachEnd(int type) {
        Playground ground = shaft(256);
        ground.specials.trigger(type, TAG);
        ground.idle(100);

        List<Double> round = Stream.generate(() -> ground.idle(1).floor(MIDDLE))
                .limit(2 * (97 + 105))
                .toList();

        assertThat(round).allMatch(height -> height >= -64 && height <= 32);
        assertThat(round).filteredOn(height -> height == -64).hasSize(107);
        assertThat(round).filteredOn(height -> height == 32).hasSize(107);
    }

    @ParameterizedTest
    @FieldSource("LIFT_STOPS")
    void aStoppedLiftGoesOnFromWhereItWas(int type) {
        Playground ground = shaft(256);
        ground.specials.trigger(87, TAG);
        double stoppedAt = ground.idle(10).floor(MIDDLE);

        ground.specials.trigger(type, TAG);
        assertThat(ground.idle(200).floor(MIDDLE)).isEqualTo(stoppedAt).isIn(-10.0, 10.0);

        ground.specials.trigger(87, TAG);
        assertThat(ground.idle(10).floor(MIDDLE)).isEqualTo(2 * stoppedAt);
    }

    @ParameterizedTest
    @FieldSource("CRUSHER_STOPS")
    void aStoppedCrusherGoesOnAtItsOldSpeed(int type) {
        Playground ground = shaft(128);
        ground.specials.trigger(73, TAG);

        ground.idle(10).specials.trigger(type, TAG);
        assertThat(ground.idle(200).ceiling(MIDDLE)).isEqualTo(118);

        ground.specials.trigger(77, TAG);
        assertThat(ground.idle(10).ceiling(MIDDLE)).isEqualTo(108);
    }

    @ParameterizedTest
    @CsvSource({"73, 73, 53", "77, 37, 22"})
    void aCrusherHurtsEveryFourthTicAndASlowOneSlowsToAnEighth(int type, int ticsToTouch, double heightLater) {
        Playground ground = shaft(128);
        ground.spawn(Types.IMP, 192, 0);
        ground.specials.trigger(type, TAG);
        ground.idle(ticsToTouch).log.clear();

        assertThat(ground.idle(16).ceiling(MIDDLE)).isEqualTo(heightLater);
        assertThat(ground.log).filteredOn("squeeze"::equals).hasSize(4);
    }

    @ParameterizedTest
    @CsvSource({"5, 72, false", "56, 120, true"})
    void aRisingFloorWaitsForWhatIsInItsWayOrCrushesIt(int type, double height, boolean crushes) {
        Playground ground = shaft(128);
        ground.spawn(Types.IMP, 192, 0);

        ground.specials.trigger(type, TAG);

        assertThat(ground.idle(200).floor(MIDDLE)).isBetween(height - 1, height);
        assertThat(ground.log.contains("squeeze")).isEqualTo(crushes);
    }

    @Test
    void aToggleGoesBackTheNextTime() {
        Playground ground = shaft(128);

        ground.specials.trigger(212, TAG);
        assertThat(ground.idle(5).floor(MIDDLE)).isEqualTo(128);
        ground.specials.trigger(212, TAG);
        assertThat(ground.idle(1).floor(MIDDLE)).isZero();
    }

    @Test
    void aBusyFloorTakesNoOtherActionAndLeavesTheLineUnspent() {
        TestMap map = new TestMap()
                .room(128)
                .start(64, 0)
                .line(80, 64, 80, -64, 161, TAG)
                .room(64)
                .floor(64)
                .tag(TAG);
        Playground ground = Playground.on(map);
        ground.specials.trigger(23, TAG);

        assertThat(ground.use().idle(100).floor(MIDDLE)).isZero();
        assertThat(ground.use().idle(100).floor(MIDDLE)).isEqualTo(24);
    }

    @Test
    void aFloorAndItsCeilingMoveIndependently() {
        Playground ground = shaft(128);

        ground.specials.trigger(23, TAG);
        ground.specials.trigger(40, TAG);

        assertThat(List.of(ground.idle(10).floor(MIDDLE), ground.ceiling(MIDDLE)))
                .containsExactly(-10.0, 138.0);
    }

    @Test
    void aFloorRisesByItsShortestLowerTexture() {
        MapData map = new TestMap()
                .room(64)
                .room(64)
                .tag(TAG)
                .entrance(30, TAG)
                .room(64)
                .texture("STEP1")
                .build();
        Playground ground = Playground.on(map, Library.openExactly(Needs.iwad("freedoom2.wad")));

        ground.specials.trigger(30, TAG);

        assertThat(ground.idle(200).floor(MIDDLE)).isEqualTo(16);
    }

    private static TestMap staircase(int type) {
        return new TestMap()
                .room(128)
                .start(64, 0)
                .line(80, 64, 80, -64, type, TAG)
                .room(32)
                .tag(TAG)
                .room(32)
                .room(32)
                .room(32)
                .floorFlat("FLAT5");
    }

    private static List<Double> steps(Playground ground) {
        return IntStream.rangeClosed(1, 4).mapToObj(ground::floor).toList();
    }

    @Test
    void stairsBuildUntilTheFlatChanges() {
        Playground ground = Playground.on(staircase(7)).use();

        assertThat(steps(ground.idle(47))).containsExactly(8.0, 12.0, 12.0, 0.0);
        assertThat(steps(ground.idle(100))).containsExactly(8.0, 16.0, 24.0, 0.0);
    }

    @Test
    void generalisedStairsCanIgnoreFlatsAndTurnRoundOnceBuilt() {
        Playground ground = Playground.on(staircase(0x3353)).use();

        assertThat(steps(ground.idle(8).use().idle(50))).containsExactly(8.0, 16.0, 24.0, 32.0);
        assertThat(steps(ground.use().idle(50))).containsExactly(0.0, -8.0, -16.0, -24.0);
    }

    @ParameterizedTest
    @FieldSource("DONUTS")
    void aDonutLevelsItsPillarAndPoolWithTheShore(int type) {
        Playground ground = Playground.on(new TestMap()
                .room(64)
                .floor(-16)
                .floorFlat("NUKAGE1")
                .special(7)
                .room(64)
                .floor(64)
                .tag(TAG)
                .room(64)
                .floor(8)
                .floorFlat("SHORE")
                .adjoining(0));

        ground.specials.trigger(type, TAG);

        assertThat(List.of(ground.idle(10).floor(0), ground.floor(1))).containsExactly(-11.0, 59.0);
        assertThat(List.of(ground.idle(200).floor(0), ground.floor(1))).containsExactly(8.0, 8.0);
        assertThat(ground.sector(0).floorFlat()).isEqualTo("SHORE");
        assertThat(ground.sector(0).special()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"62, SW1COMP", "21, SW2COMP"})
    void aSwitchFlipsAndAButtonPopsOutAfterASecond(int type, String later) {
        Playground ground = Playground.on(new TestMap()
                .room(128)
                .start(100, 0)
                .room(64)
                .floor(64)
                .tag(TAG)
                .entrance(type, TAG)
                .texture("SW1COMP"));
        Side side = ground.level.line(TestMap.entranceOf(MIDDLE)).front();

        assertThat(ground.use().idle(34).log).contains("swtchn");
        assertThat(side.upper()).isEqualTo("SW2COMP");
        ground.idle(1);
        assertThat(side.upper()).isEqualTo(later);
    }

    @ParameterizedTest
    @CsvSource({
        "movers, sector",
        "movers, plane",
        "movers, ending",
        "movers, obstacle",
        "movers, voice",
        "movers, lightLine",
        "switches, line",
        "switches, part",
        "scrollers, line"
    })
    void tablesThatPointAtNothingAreRefusedByName(String name, String field) {
        Playground ground = Playground.on(new TestMap()
                        .room(128)
                        .start(100, 0)
                        .line(20, -200, 52, -200, 217, TAG)
                        .room(64)
                        .floor(64)
                        .tag(TAG)
                        .entrance(62, TAG)
                        .texture("SW1COMP"))
                .use();
        Table table = ground.world.table(name).orElseThrow();

        table.set(0, table.layout().field(field).orElseThrow().index(), 1000);

        assertThatThrownBy(ground::resumed)
                .isInstanceOf(DoppelException.class)
                .hasMessageContaining("row 0 of %s has %s 1000", name, field);
    }

    @Test
    void aCopyOfTheTablesAtAnyTicHasTheSameFuture() {
        TestMap map = new TestMap()
                .room(128)
                .start(100, 0)
                .line(20, -200, 52, -200, 217, 2)
                .tag(4)
                .room(64)
                .floor(64)
                .tag(1)
                .entrance(62, 1)
                .texture("SW1COMP")
                .thing(2035, 160, 100, 0)
                .room(256)
                .tag(2)
                .thing(2035, 230, 0, 0)
                .thing(2035, 300, 8, 0)
                .line(380, 64, 380, -64, 88, 1)
                .room(128)
                .tag(3)
                .thing(3001, 500, 0, 0);
        Playground original = Playground.on(map).use();
        original.specials.trigger(73, 3);
        original.specials.trigger(58, 4);
        List<Playground> copies = new ArrayList<>();

        for (int tic = 0; tic < 200; tic++) {
            copies.add(original.resumed());
            copies.forEach(copy -> copy.idle(1));
            original.idle(1);
        }

        assertThat(original.log).contains("squeeze", "swtchn", "pstop");
        assertThat(copies).extracting(copy -> copy.world.hash()).containsOnly(original.world.hash());
    }
}
