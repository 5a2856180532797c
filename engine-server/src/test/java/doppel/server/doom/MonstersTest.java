package doppel.server.doom;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Types;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import doppel.common.state.World;
import doppel.server.doom.actors.Bearings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each monster, placed by its number in the Unofficial Doom Specs, against Doom's published health and damage. */
class MonstersTest {
    private static final int MINUTE = 60 * 35;

    private static TestMap arena() {
        return new TestMap().width(1024).room(1536).ceiling(256).start(200, 0);
    }

    private static Thing monsterIn(Scene scene) {
        return scene.doom().things().get(0);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "zombie,        3004,   20, 1, 2007",
        "sergeant,         9,   30, 1, 2001",
        "chaingunner,     65,   70, 1, 2002",
        "SS guard,        84,   50, 1, 2007",
        "imp,           3001,   60, 1,",
        "demon,         3002,  150, 1,",
        "spectre,         58,  150, 1,",
        "lost soul,     3006,  100, 0,",
        "cacodemon,     3005,  400, 1,",
        "knight,          69,  500, 1,",
        "baron,         3003, 1000, 1,",
        "arachnotron,     68,  500, 1,",
        "pain elemental,  71,  400, 1,",
        "revenant,        66,  300, 1,",
        "mancubus,        67,  600, 1,",
        "arch-vile,       64,  700, 1,",
        "spiderdemon,      7, 3000, 1,",
        "cyberdemon,      16, 4000, 1,",
        "Keen,            72,  100, 1,"
    })
    void diesOfItsHealthAndDropsItsWeapon(String name, int number, int health, int kills, Integer drop) {
        Scene scene = Scene.of(
                arena().thing(number, 1000, 0, 0), DoomOptions.of(Mode.COOP).with(DoomOptions.GOD, true));
        Thing monster = monsterIn(scene);

        scene.actors().damage().strike(monster, null, scene.body(), health - 1);
        assertThat(scene.rules().summary().counts()).containsEntry("monsters", kills);
        assertThat(monster.has(Flags.SHOOTABLE)).isTrue();
        scene.actors().damage().strike(monster, null, scene.body(), 1);
        scene.step(100);

        assertThat(monster.has(Flags.SHOOTABLE | Flags.SOLID)).isFalse();
        assertThat(scene.rules().summary().counts()).containsEntry("monsters", 0);
        assertThat(scene.player().score(Player.Score.KILLS)).isEqualTo(kills);
        assertThat(scene.doom().things().stream().filter(thing -> thing.has(Flags.DROPPED)))
                .extracting(thing -> thing.def().editorNumber())
                .isEqualTo(drop == null ? List.of() : List.of(drop));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "zombie,      3004,  3, 5",
        "chaingunner,   65,  3, 5",
        "SS guard,      84,  3, 5",
        "imp,         3001,  3, 8",
        "cacodemon,   3005,  5, 8",
        "knight,        69,  8, 8",
        "baron,       3003,  8, 8",
        "arachnotron,   68,  5, 8",
        "revenant,      66, 10, 8",
        "mancubus,      67,  8, 8"
    })
    void shootsForADieTimesAFactor(String name, int number, int factor, int sides) {
        Scene scene = Scene.of(arena().thing(number, 600, 0, 180));

        assertThat(Wounds.of(scene, scene.body(), 8 * MINUTE, monsterIn(scene)))
                .containsOnly(Wounds.multiples(factor, 1, sides));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({"sergeant, 9", "spiderdemon, 7"})
    void firesThreePelletsOf3To15(String name, int number) {
        Scene scene = Scene.of(arena().thing(number, 360, 0, 180));

        assertThat(Wounds.of(scene, scene.body(), 4 * MINUTE, monsterIn(scene)))
                .isSubsetOf(Wounds.multiples(3, 1, 15))
                .anyMatch(wound -> wound > 30);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "imp,       3001,  3,  8",
        "demon,     3002,  4, 10",
        "spectre,     58,  4, 10",
        "cacodemon, 3005, 10,  6",
        "knight,      69, 10,  8",
        "baron,     3003, 10,  8",
        "revenant,    66,  6, 10"
    })
    void strikesAtArmsLength(String name, int number, int factor, int sides) {
        Scene scene = Scene.of(arena().thing(number, 248, 0, 180));

        assertThat(Wounds.of(scene, scene.body(), 2 * MINUTE, monsterIn(scene)))
                .containsOnly(Wounds.multiples(factor, 1, sides));
    }

    @Test
    void aCyberdemonsRocketDeals20To160AndItsBlast() {
        Scene scene = Scene.of(arena().thing(16, 600, 0, 180));

        assertThat(Wounds.of(scene, scene.body(), MINUTE, monsterIn(scene)))
                .isNotEmpty()
                .allSatisfy(wound -> assertThat(wound).isBetween(20 + 110, 160 + 128));
    }

    @Test
    void aLostSoulChargesAt20UnitsATicFor3To24() {
        Scene scene = Scene.of(arena().thing(3006, 600, 0, 180));
        Thing soul = monsterIn(scene);

        scene.until(() -> soul.has(Flags.SKULLFLY), MINUTE);
        assertThat(Math.hypot(soul.momentumX(), soul.momentumY()) / Fixed.ONE).isBetween(19.9, 20.1);
        assertThat(Wounds.of(scene, scene.body(), 4 * MINUTE)).containsOnly(Wounds.multiples(3, 1, 8));
    }

    @Test
    void aPainElementalSpitsSoulsAndBurstsIntoThree() {
        Scene scene = Scene.of(arena().thing(71, 900, 0, 180));
        scene.until(() -> scene.things(Types.LOST_SOUL).size() == 1, MINUTE);
        assertThat(scene.things(Types.LOST_SOUL).get(0).has(Flags.SKULLFLY)).isTrue();

        scene.kill(monsterIn(scene));
        scene.step(40);

        assertThat(scene.things(Types.LOST_SOUL)).hasSize(4);
    }

    @Test
    void noSoulIsSpatThroughAWall() {
        Scene scene = Scene.of(arena().wall(850, 40, 950, 40).thing(71, 900, 0, 0));

        scene.kill(monsterIn(scene));
        scene.step(33);

        assertThat(scene.things(Types.LOST_SOUL)).hasSize(2).allMatch(soul -> soul.y() < Fixed.of(40));
    }

    @Test
    void aMancubusFiresThreeVolleysOfTwo() {
        Scene scene = Scene.of(arena().thing(67, 1400, 0, 180));
        scene.until(() -> !scene.things(Types.MANCUBUS_FIREBALL).isEmpty(), MINUTE);
        int toPlayer = Bearings.angle(monsterIn(scene), scene.body());

        scene.step(40);

        assertThat(scene.things(Types.MANCUBUS_FIREBALL))
                .extracting(ball -> Math.round(Math.toDegrees(Angles.toRadians(ball.angle() - toPlayer))))
                .containsExactly(0L, 11L, 0L, -23L, -6L, 6L);
    }

    @Test
    void someOfARevenantsMissilesFollowThePlayer() {
        Set<Boolean> turned = new HashSet<>();
        for (int seed = 0; seed < 12; seed++) {
            Scene scene = Scene.of(
                    arena().thing(66, 1200, 0, 180), DoomOptions.of(Mode.COOP).orSeed(seed));
            scene.until(() -> !scene.things(Types.REVENANT_MISSILE).isEmpty(), MINUTE);
            Thing missile = scene.things(Types.REVENANT_MISSILE).get(0);
            int launched = missile.angle();
            scene.move(scene.body(), 200, 450);
            scene.step(12);
            boolean homes = missile.angle() != launched;
            turned.add(homes);
            if (homes) {
                assertThat(Math.abs(missile.angle() - Bearings.angle(missile, scene.body())))
                        .isLessThan(Angles.ofDegrees(2));
            }
        }
        assertThat(turned).containsOnly(true, false);
    }

    @Test
    void anArchVileBurnsForUpTo90AndThrowsItsVictimUp() {
        Scene scene = Scene.of(arena().thing(64, 700, 0, 180));

        scene.until(() -> scene.body().health() < 100, MINUTE);

        assertThat(100 - scene.body().health()).isBetween(80, 90);
        assertThat(scene.body().momentumZ()).isEqualTo(Fixed.of(10));
    }

    @Test
    void anArchVilesFireFailsOnceItsVictimHides() {
        Scene scene = Scene.of(arena().wall(240, 300, 240, 512).thing(64, 700, 0, 180));
        scene.until(() -> !scene.things(Types.VILE_FIRE).isEmpty(), MINUTE);

        scene.move(scene.body(), 210, 480);
        scene.step(70);

        assertThat(scene.body().health()).isEqualTo(100);
    }

    @Test
    void anArchVileRaisesTheDead() {
        Scene scene = Scene.of(
                arena().thing(3001, 1300, 0, 180), DoomOptions.of(Mode.COOP).with(DoomOptions.GOD, true));
        Thing imp = monsterIn(scene);
        scene.kill(imp);
        scene.step(60).spawn(Types.ARCH_VILE, 1400, 0);

        scene.until(() -> imp.has(Flags.SHOOTABLE), 100);

        assertThat(imp.health()).isEqualTo(60);
        assertThat(imp.height()).isEqualTo(Fixed.of(56));
        scene.until(() -> imp.mind().target() == scene.body(), 60);
    }

    @Test
    void overkillGibs() {
        Scene scene = Scene.of(arena().thing(3004, 900, 0, 0).thing(3004, 900, 100, 0));
        List<Thing> zombies = scene.things(Types.ZOMBIE);

        scene.actors().damage().strike(zombies.get(0), null, null, 40);
        scene.actors().damage().strike(zombies.get(1), null, null, 41);

        assertThat(zombies).extracting(Thing::animation).containsExactly(189, 194);
    }

    @Test
    void anImpFlinches200TimesIn256() {
        Scene scene = Scene.of(arena().thing(3001, 900, 0, 0));
        Thing imp = monsterIn(scene);
        imp.setHealth(10_000);
        int flinches = 0;
        for (int hit = 0; hit < 2560; hit++) {
            scene.actors().animator().show(imp, imp.def().walkFrame());
            scene.actors().damage().strike(imp, null, null, 1);
            flinches += imp.animation() == imp.def().painFrame() ? 1 : 0;
        }
        assertThat(flinches).isBetween(1930, 2070);
    }

    @ParameterizedTest
    @CsvSource({"false, 10", "true, 20"})
    void fastMonstersThrowFasterFireballsWhichWriteNothingInFlight(boolean fast, int speed) {
        Scene scene = Scene.of(
                arena().thing(3001, 1400, 0, 180), DoomOptions.of(Mode.COOP).with(DoomOptions.FAST_MONSTERS, fast));
        scene.until(() -> !scene.things(Types.IMP_FIREBALL).isEmpty(), MINUTE);
        Thing ball = scene.things(Types.IMP_FIREBALL).get(0);
        int x = ball.x();
        int y = ball.y();
        World world = scene.doom().world();
        world.commit();

        scene.step(10);

        assertThat(Math.hypot(ball.x() - x, ball.y() - y) / Fixed.ONE)
                .isBetween(10.0 * speed - 0.1, 10.0 * speed + 0.1);
        List<Integer> written = new ArrayList<>();
        world.commit(change -> written.add(change.table().layout() == Thing.LAYOUT ? change.slot() : -1));
        assertThat(written).isNotEmpty().doesNotContain(ball.slot());
    }

    @Test
    void onNightmareTheDeadComeBackWhereTheyBeganButNotWithin12Seconds() {
        Scene scene = Scene.of(
                arena().thing(3004, 900, 0, 0), DoomOptions.of(Mode.COOP).withSkill(5));
        Thing zombie = monsterIn(scene);
        scene.move(zombie, 1200, 200);
        scene.kill(zombie);

        int tics = scene.until(() -> scene.rules().summary().counts().get("monsters") == 1, 10 * MINUTE);

        assertThat(tics).isGreaterThanOrEqualTo(12 * 35);
        assertThat(scene.things(Types.ZOMBIE)).extracting(Thing::x).containsExactly(Fixed.of(900));
    }

    @ParameterizedTest
    @CsvSource({"7, false", "15, true"})
    void aMonsterThatLayInAmbushRespawnsInAmbush(int mapFlags, boolean ambush) {
        Scene scene = Scene.of(
                arena().thing(3004, 900, 0, 0, mapFlags),
                DoomOptions.of(Mode.COOP).withSkill(5));
        scene.kill(monsterIn(scene));

        scene.until(() -> scene.rules().summary().counts().get("monsters") == 1, 10 * MINUTE);

        assertThat(scene.things(Types.ZOMBIE))
                .extracting(zombie -> zombie.has(Flags.AMBUSH))
                .containsExactly(ambush);
    }

    @ParameterizedTest
    @CsvSource({"1, 2", "2, 2", "3, 3", "4, 12", "5, 12"})
    void eachSkillHasItsOwnThings(int skill, int type) {
        TestMap map = arena().thing(3004, 900, 0, 0, 1).thing(9, 900, 100, 0, 2).thing(3001, 900, 200, 0, 4);
        Scene scene = Scene.of(map, DoomOptions.of(Mode.COOP).withSkill(skill));

        assertThat(scene.doom().things().stream().map(Thing::type)).containsExactly(type, Types.PLAYER);
    }

    @Test
    void theEasiestSkillHalvesDamageToPlayers() {
        Scene scene = Scene.of(arena(), DoomOptions.of(Mode.COOP).withSkill(1));

        scene.actors().damage().strike(scene.body(), null, null, 30);

        assertThat(scene.player().health()).isEqualTo(85);
    }
}
