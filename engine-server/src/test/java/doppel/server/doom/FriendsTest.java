package doppel.server.doom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import doppel.common.Release;
import doppel.common.doom.defs.Complevel;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Quirk;
import doppel.common.doom.defs.Types;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import doppel.server.doom.actors.Bearings;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** MBF's friendly monsters, as its editing guide describes them. */
class FriendsTest {
    private static final int FRIENDLY = 128 + 7;

    private static TestMap hall() {
        return new TestMap().room(2048).start(64, 0);
    }

    @Test
    void aDogKillsAnEnemyAndComesBackToThePlayer() {
        Scene scene = Scene.of(
                hall().thing(888, 900, 0, 0, FRIENDLY).thing(3004, 1300, 0, 0),
                DoomOptions.of(Mode.COOP),
                "Thing 2\nSpeed = 0");
        Thing dog = scene.things(Types.DOG).get(0);
        assertThat(scene.match().figure(Match.Figure.TOTAL_KILLS)).isEqualTo(1);
        assertThat(scene.rules().neededRelease()).isEqualTo(Release.V1_1);

        scene.until(() -> scene.things(Types.ZOMBIE).get(0).health() <= 0, 600);
        scene.until(() -> Bearings.roughDistance(dog, scene.body()) < Fixed.of(200), 900);
        int health = scene.player().health();

        assertThat(scene.step(350).player().health()).isEqualTo(health);
        assertThat(scene.copy().step(99).doom().world().hash())
                .isEqualTo(scene.step(99).doom().world().hash());
    }

    @Test
    void aFriendAnswersAHurtWithOneShot() {
        Scene scene = Scene.of(
                hall().thing(3004, 600, 0, 180, FRIENDLY), DoomOptions.of(Mode.COOP), "Thing 2\nPain chance = 256");
        assertThat(scene.step(200).sounds()).doesNotContain("pistol");

        scene.actors().damage().strike(scene.things(Types.ZOMBIE).get(0), null, scene.body(), 1);

        assertThat(scene.step(700).sounds()).containsOnlyOnce("pistol");
    }

    @Test
    void autoaimPrefersAnEnemy() {
        Scene scene = Scene.of(hall()).arm(Weapon.ROCKET_LAUNCHER);
        scene.actors().population().setFriend(scene.spawn(Types.BARREL, 900, 0), true);
        scene.spawn(Types.BARREL, 900, 82);

        scene.tap(Controls.BUTTONS, Controls.FIRE).step(10);

        assertThat(Angles.toDegrees(scene.things(Types.ROCKET).get(0).angle())).isCloseTo(5.625, within(0.1));
    }

    @Test
    void aFriendlyArchVileRaisesFriends() {
        Scene scene = Scene.of(hall().thing(64, 700, 0, 180, FRIENDLY));
        Thing imp = scene.spawn(Types.IMP, 250, 0);
        scene.kill(imp);

        scene.until(() -> imp.health() > 0, 700);

        assertThat(imp.has(Flags.FRIEND)).isTrue();
    }

    @Test
    void aFriendlyElementalLeavesFriendlySouls() {
        Scene scene = Scene.of(hall().thing(71, 900, 0, 180, FRIENDLY));
        scene.kill(scene.things(Types.PAIN_ELEMENTAL).get(0));

        assertThat(scene.step(40).things(Types.LOST_SOUL)).hasSize(3).allMatch(soul -> soul.has(Flags.FRIEND));
    }

    /** As in dsda-doom. */
    @ParameterizedTest
    @CsvSource({"7, MBF21, false", "135, MBF21, true", "135, BOOM, false"})
    void onlyAFriendCrossesALineThatBlocksMonsters(int flags, Complevel level, boolean crosses) {
        TestMap map = new TestMap()
                .room(512)
                .start(64, 0)
                .room(512)
                .entranceFlags(Line.BLOCKS_MONSTERS)
                .thing(3002, 700, 0, 180, flags);
        Scene scene = Scene.of(map, DoomOptions.of(Mode.COOP).with(DoomOptions.COMPLEVEL, level))
                .step(300);

        assertThat(scene.things(Types.DEMON).get(0).x() < Fixed.of(512)).isEqualTo(crosses);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void whatAFriendSpawnsIsAFriendUnlessTheMapSaysOtherwise(boolean inherits) {
        String patch = PatchText.of("444: -1 444 Spawn; Frame 444; Unknown 1 = 2");
        Scene scene = Scene.of(hall().thing(3001, 600, 0, 180, FRIENDLY), DoomOptions.of(Mode.COOP), patch);
        scene.match().setQuirks(inherits ? Set.of() : Set.of(Quirk.SPAWNS_KEEP_THEIR_SIDE));

        assertThat(scene.step(12).things(Types.ZOMBIE).get(0).isFriend()).isEqualTo(inherits);
    }
}
