package doppel.server.doom.specials;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.defs.Types;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class TeleportersTest {
    static final List<Integer> FOR_ALL = List.of(39, 97, 174, 195, 207, 208, 209, 210, 243, 244, 262, 263);
    static final List<Integer> FOR_MONSTERS = List.of(125, 126, 264, 265, 266, 267, 268, 269);

    private static final Set<Integer> SWITCHES = Set.of(174, 195, 209, 210);
    private static final Set<Integer> WITH_FOG = Set.of(39, 97, 125, 126, 174, 195);
    private static final Set<Integer> ONCE = Set.of(39, 125, 174, 207, 209, 243, 262, 264, 266, 268);
    private static final int FAR_SIDE = 512;

    /** The line at x = 128 leads to a marker at x = 768, or to a line there. */
    private static TestMap pads(int type) {
        return new TestMap()
                .room(FAR_SIDE)
                .line(128, 128, 128, -128, type, 1)
                .room(512)
                .floor(8)
                .tag(1)
                .thing(14, 768, 0, 90)
                .line(768, -128, 768, 128, 0, 1);
    }

    @ParameterizedTest
    @FieldSource("FOR_ALL")
    void takesAPlayerAcross(int type) {
        Playground ground = Playground.on(pads(type).start(126, 0));

        ground.play(SWITCHES.contains(type) ? "1 0 0 0 use" : "2 50 0 0");

        assertThat(ground.x()).isBetween(760.0, 776.0);
        assertThat(ground.z()).isEqualTo(8);
        assertThat(ground.body().jumps()).isOne();
        assertThat(ground.log).filteredOn(entry -> entry.contains("fog")).hasSize(WITH_FOG.contains(type) ? 1 : 0);
        assertThat(ground.level.linesTagged(1).get(0).special()).isEqualTo(ONCE.contains(type) ? 0 : type);
    }

    @ParameterizedTest
    @FieldSource("FOR_MONSTERS")
    void takesMonstersOnly(int type) {
        Playground ground = Playground.on(pads(type).start(126, 60)).play("2 50 0 0");
        Thing imp = ground.spawn(Types.IMP, 124, 0);

        ground.motion.tryMove(imp, Fixed.of(132), 0);

        assertThat(ground.x()).isBetween(128.0, 140.0);
        assertThat(Fixed.toDouble(imp.x())).isBetween(760.0, 776.0);
        assertThat(ground.log).hasSize(WITH_FOG.contains(type) ? 1 : 0);
        assertThat(ground.level.linesTagged(1).get(0).special()).isEqualTo(ONCE.contains(type) ? 0 : type);
    }

    @Test
    void turnsAPlayerAndHoldsThemFor18Tics() {
        Playground ground = Playground.on(pads(97).start(127, 0)).play("1 50 0 0\n18 50 0 4");

        assertThat(ground.body().angle()).isEqualTo(Angles.DEGREES_90);
        assertThat(ground.y()).isZero();
        assertThat(ground.play("1 50 0 0").y()).isPositive();
    }

    @Test
    void doesNothingFromBehindAndIsNotSpent() {
        Playground ground = Playground.on(pads(39).start(130, 0)).play("5 -50 0 0");
        assertThat(ground.x()).isLessThan(128);

        assertThat(ground.play("30 50 0 0").x()).isGreaterThan(FAR_SIDE);
    }

    @Test
    void aPlayerTelefragsWhereAMonsterWouldWait() {
        Playground ground = Playground.on(pads(97).start(127, 100));
        Thing squatter = ground.spawn(Types.DEMON, 780, 0);
        Thing imp = ground.spawn(Types.IMP, 124, 0);

        ground.motion.tryMove(imp, Fixed.of(132), 0);
        assertThat(imp.x()).isEqualTo(Fixed.of(132));
        assertThat(squatter.exists()).isTrue();

        assertThat(ground.play("1 50 0 0").log).containsExactly("fog", "telefrag");
        assertThat(squatter.exists()).isFalse();
    }

    @Test
    void oneWithNoTagLeadsToASectorWithNone() {
        TestMap map = new TestMap()
                .room(512)
                .tag(1)
                .start(127, 0)
                .line(128, 64, 128, -64, 97, 0)
                .room(512)
                .thing(14, 900, 0, 0);
        Playground ground = Playground.on(map);

        assertThat(ground.play("1 50 0 0").x()).isEqualTo(900);
    }

    @Test
    void aMissileFliesPast() {
        Playground ground = Playground.on(pads(97));
        Thing rocket = ground.spawn(Types.ROCKET, 124, 0);

        assertThat(ground.motion.tryMove(rocket, Fixed.of(132), 0)).isTrue();
        assertThat(rocket.x()).isEqualTo(Fixed.of(132));
    }

    @Test
    void aMarkerOfAnotherSkillIsPassedOver() {
        TestMap map =
                new TestMap().thing(14, 600, 0, 0, 1).room(512).start(127, 0).line(128, 64, 128, -64, 97, 1);

        assertThat(Playground.on(map.room(512).tag(1).thing(14, 900, 0, 0))
                        .play("1 50 0 0")
                        .x())
                .isEqualTo(900);
    }
}
