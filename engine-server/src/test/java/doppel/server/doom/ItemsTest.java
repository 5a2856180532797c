package doppel.server.doom;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.DoorKey;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Power;
import doppel.common.doom.defs.Types;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.server.doom.actors.Cause;
import doppel.server.doom.actors.Damage;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each item, placed by its number in the Unofficial Doom Specs, against Doom's published amounts. */
class ItemsTest {
    private static final DoomOptions COOP = DoomOptions.of(Mode.COOP);

    private static Scene beside(int number, DoomOptions options) {
        return Scene.of(new TestMap().room(1024).start(64, 0).thing(number, 400, 0, 0), options);
    }

    private static Thing item(Scene scene) {
        return scene.doom().things().get(0);
    }

    private static boolean isThere(Scene scene) {
        return item(scene).has(Flags.SPECIAL) && scene.appearanceOf(item(scene)) != null;
    }

    private static Player touch(Scene scene, Player player) {
        scene.move(player.body(), 400, 0);
        scene.hold(player, Controls.FORWARD, 25).step(1).hold(player, Controls.FORWARD, 0);
        player.body().setMomentum(0, 0, 0);
        scene.move(player.body(), 64, 64 * player.slot());
        return player;
    }

    private static Player touch(Scene scene) {
        return touch(scene, scene.player());
    }

    @ParameterizedTest(name = "{0} at {2}")
    @CsvSource({
        "stimpack,   2011,  50,  60, true",
        "stimpack,   2011,  95, 100, true",
        "stimpack,   2011, 100, 100, false",
        "medikit,    2012,  50,  75, true",
        "medikit,    2012, 150, 150, false",
        "bonus,      2014, 100, 101, true",
        "bonus,      2014, 200, 200, true",
        "soulsphere, 2013,  50, 150, true",
        "soulsphere, 2013, 150, 200, true",
        "megasphere,   83,   1, 200, true",
        "berserk,    2023,  10, 100, true",
        "berserk,    2023, 150, 150, true"
    })
    void heals(String name, int number, int before, int after, boolean taken) {
        Scene scene = beside(number, COOP);
        scene.body().setHealth(before);

        assertThat(touch(scene).health()).isEqualTo(after);
        assertThat(isThere(scene)).isNotEqualTo(taken);
        assertThat(scene.messages()).hasSize(taken ? 1 : 0).doesNotContain("");
    }

    @ParameterizedTest(name = "{0} at {2}")
    @CsvSource({
        "green,      2018,   0, 100, 1",
        "green,      2018, 100, 100, 2",
        "green,      2018,  99, 100, 1",
        "blue,       2019, 150, 200, 2",
        "bonus,      2015,   0,   1, 1",
        "bonus,      2015, 150, 151, 2",
        "bonus,      2015, 200, 200, 2",
        "megasphere,   83,   0, 200, 2"
    })
    void armours(String name, int number, int blueBefore, int after, int armorClass) {
        Scene scene = beside(number, COOP);
        scene.player().setArmor(blueBefore, 2);

        assertThat(touch(scene).armor()).isEqualTo(after);
        assertThat(scene.player().armorClass()).isEqualTo(armorClass);
    }

    @ParameterizedTest
    @CsvSource({"100, 1, 60, 80", "100, 2, 70, 70", "5, 2, 45, 0"})
    void greenArmourTakesAThirdOf60AndBlueHalfWhileItLasts(int points, int armorClass, int health, int left) {
        Scene scene = beside(34, COOP);
        scene.player().setArmor(points, armorClass);

        scene.actors().damage().strike(scene.body(), null, null, 60);

        assertThat(List.of(scene.player().health(), scene.player().armor())).containsExactly(health, left);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "clip,            2007, BULLETS,  10,",
        "box of bullets,  2048, BULLETS,  50,",
        "shells,          2008, SHELLS,    4,",
        "box of shells,   2049, SHELLS,   20,",
        "rocket,          2010, ROCKETS,   1,",
        "box of rockets,  2046, ROCKETS,   5,",
        "cell,            2047, CELLS,    20,",
        "cell pack,         17, CELLS,   100,",
        "chainsaw,        2005, CELLS,     0, CHAINSAW",
        "shotgun,         2001, SHELLS,    8, SHOTGUN",
        "super shotgun,     82, SHELLS,    8, SUPER_SHOTGUN",
        "chaingun,        2002, BULLETS,  20, CHAINGUN",
        "rocket launcher, 2003, ROCKETS,   2, ROCKET_LAUNCHER",
        "plasma rifle,    2004, CELLS,    40, PLASMA_RIFLE",
        "BFG,             2006, CELLS,    40, BFG"
    })
    void loadsAndTwiceAsMuchOnTheFirstAndLastSkill(String name, int number, Ammo kind, int rounds, Weapon weapon) {
        for (int skill : new int[] {1, 3, 5}) {
            Scene scene = beside(number, COOP.withSkill(skill));
            int before = scene.player().ammo(kind);

            assertThat(touch(scene).ammo(kind) - before).isEqualTo(skill == 3 ? rounds : 2 * rounds);
            assertThat(scene.step(50).player().weapon()).isEqualTo(weapon == null ? Weapon.PISTOL : weapon);
            assertThat(isThere(scene)).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource({"3004, BULLETS, 55", "9, SHELLS, 4", "65, BULLETS, 60"})
    void whatAMonsterDropsHoldsHalf(int monster, Ammo kind, int rounds) {
        Scene scene = beside(monster, COOP);
        scene.kill(item(scene));

        assertThat(touch(scene.step(35)).ammo(kind)).isEqualTo(rounds);
    }

    @Test
    void aBackpackDoublesTheLimitsAndHoldsAClipOfEach() {
        Scene scene = beside(8, COOP);
        assertThat(Ammo.ALL).map(scene.player()::maxAmmo).containsExactly(200, 50, 300, 50);

        Player player = touch(scene);

        assertThat(Ammo.ALL).map(player::maxAmmo).containsExactly(400, 100, 600, 100);
        assertThat(Ammo.ALL).map(player::ammo).containsExactly(60, 4, 20, 1);
    }

    @Test
    void aFullPlayerLeavesAmmunitionLying() {
        Scene scene = beside(2007, COOP).arm(Weapon.PISTOL);

        touch(scene);

        assertThat(isThere(scene)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"5, BLUE_CARD", "6, YELLOW_CARD", "13, RED_CARD", "40, BLUE_SKULL", "39, YELLOW_SKULL", "38, RED_SKULL"
    })
    void aKeyIsSharedWithThoseWhoComeLaterToo(int number, DoorKey key) {
        Scene scene = beside(number, COOP);
        Player early = scene.join("Bob");

        touch(scene);

        assertThat(List.of(scene.player(), early, scene.join("Cat")))
                .map(Player::keys)
                .containsOnly(key.bit());
    }

    @Test
    void anUnsharedKeyStaysForEachToFetch() {
        Scene scene = beside(5, COOP.with(DoomOptions.SHARED_KEYS, false));
        Player other = scene.join("Bob");

        touch(scene);

        assertThat(other.keys()).isZero();
        assertThat(touch(scene, other).has(DoorKey.BLUE_CARD)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "2022, INVULNERABILITY, 30",
        "2024, INVISIBILITY, 60",
        "2025, RADIATION_SUIT, 60",
        "2045, LIGHT_AMPLIFIER, 120"
    })
    void aPowerWearsOff(int number, Power power, int seconds) {
        Scene scene = beside(number, COOP);
        Player player = touch(scene);
        assertThat(player.body().has(Flags.SHADOW)).isEqualTo(power == Power.INVISIBILITY);

        assertThat(scene.until(() -> !player.has(power), 5000)).isEqualTo(seconds * 35);
        assertThat(player.body().has(Flags.SHADOW)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"2023, BERSERK", "2026, MAP"})
    void aLastingPowerCountsAsAnItem(int number, Power power) {
        Scene scene = beside(number, COOP);

        touch(scene);

        assertThat(scene.step(5000).player().has(power)).isTrue();
        assertThat(scene.player().score(Player.Score.ITEMS))
                .isOne()
                .isEqualTo(scene.match().figure(Match.Figure.TOTAL_ITEMS));
    }

    @Test
    void invulnerabilityStopsAllButATelefrag() {
        Scene scene = beside(2022, COOP);
        Player player = touch(scene);

        scene.actors().damage().strike(player.body(), null, null, 999);
        assertThat(player.health()).isEqualTo(100);
        scene.actors().damage().hurt(player.body(), null, null, Damage.TELEFRAG, Cause.TELEFRAG);

        assertThat(player.isDead()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"COOP, 8", "DEATHMATCH, 20"})
    void inCompanyAWeaponStaysAndEachPlayerTakesItOnce(Mode mode, int shells) {
        Scene scene = beside(2001, DoomOptions.of(mode));
        Player other = scene.join("Bob");

        touch(scene);

        assertThat(touch(scene).ammo(Ammo.SHELLS)).isEqualTo(shells);
        assertThat(touch(scene, other).ammo(Ammo.SHELLS)).isEqualTo(shells);
    }

    @Test
    void aWeaponThatALonePlayerTookIsBackForWhoeverJoins() {
        Scene scene = beside(2001, COOP);
        touch(scene);

        assertThat(touch(scene, scene.join("Bob")).has(Weapon.SHOTGUN)).isTrue();
    }

    @Test
    void inAltdeathAnItemIsBackAfter30SecondsButNeverInvulnerability() {
        DoomOptions altdeath = DoomOptions.of(Mode.DEATHMATCH).with(DoomOptions.WEAPONS_STAY, false);
        Scene shotgun = beside(2001, altdeath);
        Scene sphere = beside(2022, altdeath);

        touch(shotgun);
        touch(sphere);

        assertThat(shotgun.until(() -> isThere(shotgun), 2000)).isEqualTo(30 * 35);
        assertThat(shotgun.sounds()).contains("itmbk");
        assertThat(isThere(sphere.step(2000))).isFalse();
    }

    @Test
    void aDollPassesItsPickupsAndItsWoundsToThePlayer() {
        Scene scene = Scene.of(
                new TestMap().room(1024).start(400, 0).thing(2014, 450, 0, 0).start(64, 0));
        Thing doll = scene.things(Types.PLAYER).get(0);

        scene.actors().damage().strike(doll, scene.body(), null, 30);

        assertThat(scene.step(35).player().health()).isEqualTo(71);
    }
}
