package doppel.server.doom.specials;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.defs.Types;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.physics.Momentum;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.common.state.Command;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Collision and momentum, beyond what the reference traces show of a lone player. */
class MotionTest {
    private static TestMap hall() {
        return new TestMap().room(1024).start(100, 0);
    }

    @Test
    void aSolidThingStopsAPlayerAtAnyHeight() {
        Playground ground = Playground.on(new TestMap()
                .room(200)
                .floor(200)
                .ceiling(400)
                .start(100, 0)
                .room(256)
                .ceiling(400));
        ground.spawn(Types.IMP, 221, 0);

        assertThat(ground.play("60 25 0 0").x()).isBetween(175.0, 221.0 - 20 - 16);
    }

    @Test
    void aCrowdThatSpawnsOnOneSpotWalksApartAndIsThenSolid() {
        Playground ground = Playground.on(hall());
        for (int[] offset : new int[][] {{0, 0}, {10, 0}, {-10, 0}, {0, 10}, {0, -10}}) {
            ground.embody(ground.spawn(Types.PLAYER, 100 + offset[0], offset[1]));
        }

        assertThat(ground.play("20 25 0 0").x()).isGreaterThan(150);
        assertThat(ground.play("80 -25 0 0").x()).isBetween(142.0, 152.0);
    }

    @Test
    void aPlayerCanLeaveAMonsterButNotPassThroughIt() {
        Playground ground = Playground.on(hall());
        ground.spawn(Types.IMP, 110, 0);

        assertThat(ground.play("5 25 0 0").x()).isEqualTo(100);
        assertThat(ground.play("30 -25 0 0").x()).isLessThan(60);
    }

    @ParameterizedTest
    @CsvSource({"0, true", "56, true", "57, false"})
    void anItemIsReachedWithinABodysHeight(int ledge, boolean reached) {
        Playground ground = Playground.on(
                new TestMap().room(128).start(100, 0).room(128).floor(ledge).thing(2007, 136, 0, 0));

        assertThat(ground.play("1 50 0 0").motion.touched().size()).isEqualTo(reached ? 1 : 0);
    }

    @ParameterizedTest
    @CsvSource({
        "24, 128, 0, true",
        "25, 128, 0, false",
        "-24, 128, 0, true",
        "-25, 128, 0, false",
        "0, 55, 0, false",
        "0, 128, 1, false",
        "0, 128, 2, false"
    })
    void aMonsterMindsStepsLedgesLintelsAndLinesThatBlock(int floor, int ceiling, int flags, boolean passes) {
        Playground ground = Playground.on(
                new TestMap().room(128).room(128).floor(floor).ceiling(ceiling).entranceFlags(flags));

        assertThat(ground.motion.tryMove(ground.spawn(Types.IMP, 104, 0), Fixed.of(112), 0))
                .isEqualTo(passes);
    }

    @Test
    void aFlyerLearnsThatItWouldFitHigherUp() {
        Playground ground = Playground.on(new TestMap().room(128).room(128).floor(64));

        assertThat(ground.motion.tryMove(ground.spawn(Types.CACODEMON, 90, 0), Fixed.of(98), 0))
                .isFalse();
        assertThat(ground.motion.contact().fitsAtOtherHeight()).isTrue();
        assertThat(ground.motion.contact().floorZ()).isEqualTo(Fixed.of(64));
    }

    @ParameterizedTest
    @CsvSource({"30, 0", "-30, 0", "0, 30", "0, -30"})
    void nothingIsThrownThroughAWall(int speedX, int speedY) {
        Playground ground = Playground.on(new TestMap().width(64).room(64));
        Thing barrel = ground.spawn(Types.BARREL, 32 + speedX / 2, speedY / 2);

        ground.shove(barrel, speedX, speedY);
        ground.idle(5);

        assertThat(Fixed.toDouble(barrel.x())).isBetween(10.0, 54.0);
        assertThat(Fixed.toDouble(barrel.y())).isBetween(-22.0, 22.0);
    }

    @Test
    void aMissileGlidesWithNoWritesPastItsShooterAndOverHeadsUntilItHits() {
        Playground ground = Playground.on(hall());
        ground.spawn(Types.BARREL, 300, 0);
        Thing baron = ground.spawn(Types.BARON, 500, 0);
        Thing rocket = launch(ground, 50);
        List<Integer> written = new ArrayList<>();
        ground.idle(1).world.commit();

        while (ground.motion.advance(rocket, ground.body()) == 0) {
            ground.world.commit(change -> written.add(change.slot()));
            ground.idle(1);
        }

        assertThat(written).isEmpty();
        assertThat(ground.motion.contact().blockingThing()).isSameAs(baron);
        assertThat(rocket.isGliding()).isFalse();
        assertThat(Fixed.toDouble(rocket.x())).isBetween(455.0, 500.0 - 24 - 11);
    }

    @ParameterizedTest
    @CsvSource({"F_SKY1, 100, true", "F_SKY1, 10, false", "CEIL3_5, 100, false"})
    void aMissileAboveALowSkyFliesOffIntoIt(String flat, int z, boolean sky) {
        Playground ground = Playground.on(new TestMap()
                .room(140)
                .ceilingFlat(flat)
                .room(64)
                .floor(64)
                .ceiling(64)
                .ceilingFlat(flat));
        Thing rocket = launch(ground, z);

        ground.idle(1).motion.advance(rocket, null);
        int outcome = ground.idle(1).motion.advance(rocket, null);

        assertThat(outcome).isEqualTo(sky ? Momentum.BLOCKED | Momentum.HIT_SKY : Momentum.BLOCKED);
    }

    private static Thing launch(Playground ground, int z) {
        Thing rocket = ground.spawn(Types.ROCKET, 100, 0);
        rocket.setZ(Fixed.of(z));
        rocket.setMomentum(Fixed.of(20), 0, 0);
        rocket.glide(ground.world.tic());
        return rocket;
    }

    @ParameterizedTest
    @CsvSource({"32, 0", "64, 1"})
    void aLongFallEndsInAGrunt(int height, int grunts) {
        Playground ground = Playground.on(
                new TestMap().room(128).floor(height).start(120, 0).room(512));

        assertThat(ground.play("40 25 0 0").log).hasSize(grunts);
        assertThat(ground.z()).isZero();
    }

    @Test
    void theEyesFollowAStepUpSmoothly() {
        Playground ground =
                Playground.on(new TestMap().room(128).start(100, 0).room(512).floor(16));
        List<Double> eyes = new ArrayList<>();

        ground.play(
                "30 25 0 0",
                () -> eyes.add(ground.z() + Fixed.toDouble(ground.player().viewHeight())));

        assertThat(eyes).startsWith(41.0).isSorted().endsWith(57.0);
        assertThat(IntStream.range(1, 30).mapToDouble(tic -> eyes.get(tic) - eyes.get(tic - 1)))
                .allMatch(rise -> rise < 4);
    }

    @Test
    void aSpectatorFliesThroughEverythingAndSetsNothingOff() {
        Playground ground = Playground.on(new TestMap()
                .room(128)
                .start(64, 0)
                .room(16)
                .ceiling(0)
                .entrance(52, 0)
                .room(256)
                .ceiling(512)
                .thing(2007, 200, 0, 0));
        ground.player().setStatus(Player.Status.SPECTATOR, true);
        int[] climb = Controls.none();
        climb[Controls.FLY] = 25;

        ground.play("60 50 0 0");
        IntStream.range(0, 10).forEach(tic -> ground.tic(climb));
        double height = ground.idle(60).z();

        assertThat(ground.x()).as("at the map's edge").isEqualTo(400);
        assertThat(height).isGreaterThan(50).isEqualTo(ground.idle(20).z());
        assertThat(ground.log).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"16, 0", "64, 64"})
    void aPlayerWhoStartsInAStepStaysDownUnlessTheyWouldBeStuck(int step, int z) {
        Playground ground =
                Playground.on(new TestMap().room(128).start(120, 0).room(128).floor(step));

        assertThat(ground.idle(5).z()).isEqualTo(z);
    }

    @Test
    void aPlayerWhoStopsTheLiftUnderThemStaysOnIt() {
        Playground ground = Playground.on(new TestMap()
                .room(128)
                .floor(-128)
                .room(256)
                .tag(1)
                .start(191, 0)
                .line(192, 64, 192, -64, 89, 1));
        ground.specials.trigger(62, 1);

        ground.idle(5).play("1 50 0 0");

        assertThat(ground.z()).isEqualTo(ground.floor(1)).isEqualTo(-20);
    }

    @Test
    void aPlayerWhoseCommandIsLateRidesTheLift() {
        Playground ground = Playground.on(
                new TestMap().room(128).floor(-128).room(128).tag(1).start(192, 0));
        ground.specials.trigger(62, 1);

        for (int tic = 1; tic <= 5; tic++) {
            ground.world.setTic(tic);
            ground.specials.tic();
        }
        assertThat(ground.z()).isEqualTo(-20);

        ground.world.setTic(6);
        Command still = new Command(1, 1, 0, Controls.none());
        ground.motion.command(ground.player(), still, false);
        ground.motion.command(ground.player(), still, false);
        assertThat(ground.z()).isEqualTo(-24);
    }
}
