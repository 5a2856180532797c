package doppel.server.doom;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.defs.Types;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.common.state.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How monsters notice players, choose among them, get to them, and fall out with each other. */
class HuntingTest {
    private static final DoomOptions GOD = DoomOptions.of(Mode.COOP).with(DoomOptions.GOD, true);
    private static final int IMP = 3001;
    private static final int DEAF = 7 | 8;

    private static boolean isAwake(Thing monster) {
        return monster.mind().hasTarget();
    }

    /** The player faces the west wall, so that a shot is only a noise. */
    private static Scene afterAShot(TestMap map) {
        return Scene.of(map.thing(1, 64, 0, 180), GOD)
                .step(20)
                .tap(Controls.BUTTONS, Controls.FIRE)
                .step(20);
    }

    @Test
    void aMonsterSeesAheadButNotBehindOrThroughWalls() {
        TestMap map = new TestMap().room(1024).start(64, 0).wall(400, 100, 400, 256);
        Scene scene =
                Scene.of(map.thing(IMP, 500, 0, 180).thing(IMP, 500, -100, 0).thing(IMP, 440, 200, 180));

        assertThat(scene.step(11).things(Types.IMP))
                .extracting(HuntingTest::isAwake)
                .containsExactly(true, false, false);
        assertThat(scene.sounds()).singleElement().isIn("bgsit1", "bgsit2");
    }

    @Test
    void sleepersItemsAndLampsWriteNothing() {
        TestMap map = new TestMap().room(1024).start(64, 0);
        Scene scene = Scene.of(map.thing(IMP, 500, 0, 0).thing(2014, 300, 0, 0).thing(46, 300, 100, 0))
                .step(35);
        World world = scene.doom().world();
        world.commit();
        List<String> written = new ArrayList<>();

        for (int tic = 0; tic < 100; tic++) {
            scene.step(1);
            world.commit(change -> written.add(change.table().layout().name()));
        }

        assertThat(written).isEmpty();
    }

    @Test
    void noiseCrossesOneBlockingLineButNotTwo() {
        TestMap map = new TestMap().room(256).room(256).entranceFlags(Line.BLOCKS_SOUND);
        map.room(256).entranceFlags(Line.BLOCKS_SOUND).thing(IMP, 400, 0, 0).thing(IMP, 700, 0, 0);

        assertThat(afterAShot(map).things(Types.IMP))
                .extracting(HuntingTest::isAwake)
                .containsExactly(true, false);
    }

    @Test
    void aClosedDoorStopsNoise() {
        TestMap map = new TestMap().room(256).room(16).ceiling(0).room(256).thing(IMP, 400, 0, 180);

        assertThat(afterAShot(map).things(Types.IMP)).noneMatch(HuntingTest::isAwake);
    }

    @Test
    void inAmbushANoiseWakesOnlyThoseWhoCouldSee() {
        TestMap map = new TestMap().room(1024).wall(400, 100, 400, 256);
        map.thing(IMP, 500, -100, 0, DEAF).thing(IMP, 440, 200, 0, DEAF).thing(IMP, 500, 200, 0);

        assertThat(afterAShot(map).things(Types.IMP))
                .extracting(HuntingTest::isAwake)
                .containsExactly(true, false, true);
    }

    @Test
    void aDemonWalksTenUnitsEverySecondTicOnSixteenths() {
        Scene scene = Scene.of(new TestMap().room(2048).start(64, 0).thing(3002, 1900, 0, 180), GOD)
                .step(20);
        Thing demon = scene.things(Types.DEMON).get(0);
        for (int step = 0; step < 50; step++) {
            int x = demon.x();
            int y = demon.y();
            scene.step(2);
            assertThat(Math.hypot(demon.x() - x, demon.y() - y) / Fixed.ONE).isBetween(10.0, 10.2);
            assertThat((demon.x() | demon.y()) % (Fixed.ONE / 16)).isZero();
        }
        assertThat(demon.x()).isLessThan(Fixed.of(1600));
    }

    @Test
    void aMonsterOpensADoor() {
        TestMap map = new TestMap()
                .width(128)
                .room(256)
                .thing(3002, 64, 0, 0)
                .room(16)
                .ceiling(0)
                .entrance(1, 0);
        Scene scene = Scene.of(map.room(256).start(480, 0), GOD.with(DoomOptions.WAKE, true));

        scene.until(() -> scene.things(Types.DEMON).get(0).x() > Fixed.of(300), 400);

        assertThat(scene.sounds()).contains("doropn");
    }

    @Test
    void aWalkerStopsAtALedgeThatAFlierCrosses() {
        TestMap map = new TestMap()
                .room(256)
                .floor(100)
                .ceiling(300)
                .thing(3002, 64, 100, 0)
                .thing(3005, 64, -100, 0);
        Scene scene = Scene.of(map.room(512).ceiling(300).start(700, 0), GOD.with(DoomOptions.WAKE, true));

        scene.until(() -> scene.things(Types.CACODEMON).get(0).z() < Fixed.of(60), 3000);

        assertThat(scene.things(Types.DEMON).get(0).z()).isEqualTo(Fixed.of(100));
    }

    @Test
    void aFlierRisesOverAWall() {
        TestMap map = new TestMap()
                .room(256)
                .ceiling(300)
                .thing(3005, 64, 0, 0)
                .room(64)
                .floor(150)
                .ceiling(300);
        Scene scene = Scene.of(map.room(256).ceiling(300).start(500, 0), GOD.with(DoomOptions.WAKE, true));
        Thing flier = scene.things(Types.CACODEMON).get(0);

        scene.until(() -> flier.x() > Fixed.of(280), 1000);

        assertThat(flier.z()).isGreaterThanOrEqualTo(Fixed.of(150));
    }

    @ParameterizedTest
    @CsvSource({"12, 13, true", "12, 12, false", "16, 18, false", "2, 2, true", "4, 16, false"})
    void aStrayShotStartsAFightExceptAmongKinAndWithAnArchVile(int shooterType, int bystanderType, boolean fight) {
        Scene scene = Scene.of(new TestMap().room(1024).start(64, 0), GOD);
        Thing shooter = scene.spawn(shooterType, 400, 0);
        Thing bystander = scene.spawn(bystanderType, shooterType == Types.ARCH_VILE ? 110 : 300, 0);
        bystander.mind().setTarget(scene.body());
        scene.actors().animator().show(bystander, 0);
        bystander.setHealth(10_000);

        shooter.mind().setTarget(scene.body());
        scene.actors().animator().jump(shooter, shooter.def().attackFrame());
        scene.step(shooterType == Types.ARCH_VILE ? 70 : 35);

        assertThat(bystander.mind().target() == shooter).isEqualTo(fight);
        assertThat(bystander.health() < 10_000).isEqualTo(fight || shooterType == Types.ARCH_VILE);
    }

    @Test
    void amongHundredsOfPlayersAMonsterTakesTheNearestThatItSees() {
        TestMap map = new TestMap().width(1024).room(2048).start(64, 0).wall(1800, 100, 2048, 100);
        Scene scene = Scene.of(map, GOD);
        IntStream.range(0, 300).forEach(index -> scene.join("Player " + index));
        Thing hidden = scene.doom().players().get(100).body();
        Thing near = scene.doom().players().get(200).body();
        scene.move(hidden, 1880, 130);
        scene.move(near, 1600, 0);

        Thing demon = scene.spawn(Types.DEMON, 1900, 0);
        scene.step(10);

        assertThat(demon.mind().target()).isEqualTo(near);
    }

    @Test
    void whenItsPreyDiesAMonsterTurnsToAnotherOrRests() {
        Scene scene = Scene.of(new TestMap().room(2048).start(64, 0));
        Thing other = scene.join("Bob").body();
        scene.move(scene.body(), 500, 0);
        Thing demon = scene.spawn(Types.DEMON, 1900, 0);
        scene.step(10).kill(scene.body());

        scene.step(5);
        assertThat(demon.mind().target()).isEqualTo(other);
        scene.kill(other);
        scene.step(5);

        assertThat(demon.animation()).isEqualTo(demon.def().spawnFrame());
    }
}
