package doppel.client.doom.scene;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import doppel.common.doom.defs.Types;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.EffectEvent;
import doppel.common.doom.world.Plane;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import doppel.common.state.Event;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SceneTest {
    /** How far the view is behind the newest news. */
    private static final int DELAY = 2;

    private final Stage stage = new Stage(new TestMap().room(1024).room(1024).build(), "SKY1");

    @Test
    void aPlayerReportedEveryTicIsShownExactlyWhereTheyWere() {
        Thing body = requireNonNull(stage.player(0, 0).body());
        stage.deliver(0);
        for (int tic = 1; tic <= 20; tic++) {
            stage.move(body, tic * tic, 0, 0);
            stage.deliver(tic).show(tic - DELAY + 0.5);
        }

        assertThat(figure(body).x()).isCloseTo((18 * 18 + 19 * 19) / 2.0, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 12, 30})
    void somethingReportedEveryFewTicsMovesAtAnEvenPace(int interval) {
        Thing imp = stage.spawn(Types.IMP, 0, 0, 0);
        stage.deliver(0);
        List<Double> places = new ArrayList<>();
        for (int tic = 1; tic <= 6 * interval; tic++) {
            if (tic % interval == 0) {
                stage.move(imp, 3 * tic, 0, 0);
            }
            stage.deliver(tic).show(tic - DELAY);
            places.add(figure(imp).x());
        }

        for (int tic = 2 * interval; tic < places.size(); tic++) {
            assertThat(places.get(tic) - places.get(tic - 1)).isCloseTo(3, within(1e-6));
        }
    }

    @Test
    void aFirstStepAfterARestIsNotDrawnOut() {
        Thing imp = stage.spawn(Types.IMP, 0, 0, 0);
        stage.deliver(0).show(500 - DELAY);

        stage.move(imp, 8, 0, 0);
        stage.deliver(500).show(500);
        assertThat(figure(imp).x()).isStrictlyBetween(0.0, 8.0);
        stage.show(502);
        assertThat(figure(imp).x()).isEqualTo(8);
    }

    @Test
    void aTeleportDoesNotGlideAndChangesSector() {
        Thing imp = stage.spawn(Types.IMP, 100, 0, 0);
        stage.deliver(0).show(8);

        stage.move(imp, 1500, 0, 0).countJump();
        stage.deliver(10).show(8.1);

        assertThat(figure(imp).x()).isEqualTo(1500);
        assertThat(stage.scene.firstIn(0)).isNull();
        assertThat(stage.scene.firstIn(1)).isSameAs(figure(imp));
    }

    @Test
    void aNewTenantOfASlotDoesNotComeFromTheOldOnesPlace() {
        Thing old = stage.spawn(Types.IMP, 100, 0, 0);
        stage.deliver(0).show(8);

        stage.doom.things().remove(old);
        stage.deliver(9);
        assertThat(stage.scene.firstIn(0)).isNull();
        Thing next = stage.spawn(Types.DEMON, 900, 0, 0);
        stage.deliver(10).show(8.1);

        assertThat(next.slot()).isEqualTo(old.slot());
        assertThat(figure(next).x()).isEqualTo(900);
    }

    @Test
    void aMissileFliesWithNoNewsAndBurstsOnlyWhenTheViewGetsThere() {
        stage.deliver(10);
        Thing ball = stage.spawn(Types.IMP_FIREBALL, 0, 0, 32);
        ball.setMomentum(Fixed.of(10), 0, 0);
        ball.glide(10);
        stage.deliver(10).show(8);
        assertThat(figure(ball).appearance()).as("before its launch").isNull();

        stage.show(118.5);
        assertThat(figure(ball).x()).isEqualTo(1085);
        assertThat(stage.scene.firstIn(1)).isSameAs(figure(ball));

        stage.move(ball, 1100, 0, 32).setAnimation(ball.def().deathFrame(), 120);
        stage.deliver(120).show(119);
        assertThat(figure(ball).x()).isCloseTo(1090, within(1e-6));
        assertThat(figure(ball).appearance().letter()).isLessThan(2);
        stage.show(120);
        assertThat(figure(ball).appearance().letter()).isEqualTo(2);
    }

    @Test
    void aPlayerTurnsTheShortWayRound() {
        Thing body = requireNonNull(stage.player(0, 0).body());
        body.setAngle(Angles.ofDegrees(170));
        stage.deliver(0).show(0);

        body.setAngle(Angles.ofDegrees(190));
        stage.deliver(1).show(0.5);

        assertThat(Math.cos(figure(body).yaw())).isCloseTo(-1, within(1e-6));
    }

    @Test
    void whatStandsOnALiftStaysOnItBetweenReports() {
        Thing barrel = stage.spawn(Types.BARREL, 100, 0, 0);
        stage.deliver(0);
        stage.sector(0).move(Plane.FLOOR, 0, Fixed.of(-4), 0, Fixed.of(-128));

        stage.scene.advance(5, 10.5);

        assertThat(figure(barrel).z()).isEqualTo(-42);
    }

    @Test
    void aPuffRisesAndIsGoneAfterItsSixteenTics() {
        int frame = stage.doom.definitions().thing(Types.PUFF).spawnFrame();
        stage.scene.event(
                EffectEvent.write(new Event(EffectEvent.LAYOUT), Types.PUFF, frame, Fixed.of(50), 0, Fixed.of(40)));

        stage.show(15);
        assertThat(stage.scene.firstIn(0).z()).isEqualTo(55);
        stage.show(16);
        assertThat(stage.scene.firstIn(0)).isNull();
    }

    @Test
    void aSeekBackwardsLeavesNothingOnItsWay() {
        Thing imp = stage.spawn(Types.IMP, 100, 0, 0);
        stage.deliver(400).show(400);

        stage.move(imp, 300, 0, 0);
        stage.doom.world().setTic(50);
        stage.doom.world().commit(stage.scene);
        stage.scene.jumped();
        stage.show(48);

        assertThat(figure(imp).x()).isEqualTo(300);
    }

    private Figure figure(Thing thing) {
        return stage.scene.figure(thing);
    }
}
