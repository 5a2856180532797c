package doppel.server.doom;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.Release;
import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.DoorKey;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.physics.PlayerPredictor;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.PlayerRequest;
import doppel.common.math.Fixed;
import doppel.common.state.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Cheats, pistol starts and weapon preferences. */
class CheatsTest {
    private static final DoomOptions COOP = DoomOptions.of(Mode.COOP).withMap("MAP01");

    private static Scene room(DoomOptions options) {
        return Scene.of(new TestMap().room(256).start(64, 0), options).step(1);
    }

    private static Scene hurt(Scene scene, int amount) {
        scene.actors().damage().strike(scene.body(), null, null, amount);
        return scene;
    }

    @Test
    void withOthersOnlyTheHostAllowsThemAndEveryoneIsTold() {
        Scene honest = Contest.of(COOP, "Bob").ask("Ann", "god", "");
        assertThat(honest.messages()).containsExactly("The host has not allowed cheats");
        assertThat(honest.match().isCheated()).isFalse();

        Scene lax = Contest.of(COOP.with(DoomOptions.CHEATS, true), "Bob").ask("Ann", "god", "");
        assertThat(lax.messages()).containsExactly("God mode on", "Ann cheats: god");
        assertThat(lax.match().isCheated()).isTrue();
        assertThat(lax.rules().neededRelease()).isEqualTo(Release.V1_0);
    }

    @Test
    void aGodIsHealedAndHurtOnlyByATelefrag() {
        Scene scene = hurt(room(COOP.alone()), 60).ask("Ann", "god", "");
        assertThat(hurt(scene, 999).player().health()).isEqualTo(100);
        assertThat(hurt(scene, 10_000).player().isDead()).isTrue();
    }

    @Test
    void noclipPassesWallsAsTheClientPredictsAndEndsWhenOthersMayJoin() {
        Scene scene = room(COOP.alone()).ask("Ann", "noclip", "").hold(Controls.FORWARD, 50);
        PlayerPredictor client =
                new PlayerPredictor(scene.copy().doom(), scene.player().seat());
        int[] forward = Controls.none();
        forward[Controls.FORWARD] = 50;
        for (int count = 0; count < 40; count++) {
            int tic = scene.step(1).doom().tic();
            client.step(new Command(tic, tic, 0, forward), false);
        }
        assertThat(scene.body().x(scene.doom().tic()))
                .isGreaterThan(Fixed.of(256))
                .isEqualTo(client.current().x());

        scene.rules().openToOthers();
        assertThat(scene.step(1).body().has(Flags.NOCLIP)).isFalse();
    }

    @Test
    void giveAllIsDoomsIdkfaUnlessAPatchSaysOtherwise() {
        Player player = room(COOP.alone()).ask("Ann", "give", "all").player();
        assertThat(Ammo.ALL.stream().map(player::ammo)).containsExactly(200, 50, 300, 50);
        assertThat(Weapon.ALL).allMatch(player::has);
        assertThat(DoorKey.ALL).allMatch(player::has);
        assertThat(player.armor()).isEqualTo(200);

        Scene patched = Scene.of(
                        new TestMap().room(256).start(64, 0),
                        COOP.withMap("E1M1").alone(),
                        "Misc 0\nIDKFA Armor = 7\n")
                .ask("Ann", "give", "all");
        assertThat(patched.player().armor()).isEqualTo(7);
        assertThat(patched.player().has(Weapon.SUPER_SHOTGUN)).isFalse();
    }

    @Test
    void aPowerIsGivenAndTakenAndAWrongWordGivesNothing() {
        Scene scene = room(COOP.alone()).ask("Ann", "give", "bfg pony").ask("Ann", "warp", "99");
        assertThat(scene.messages()).hasSize(2).endsWith("There is no map MAP99");
        assertThat(scene.player().has(Weapon.BFG)).isFalse();
        assertThat(scene.match().isCheated()).isFalse();

        assertThat(scene.ask("Ann", "give", "Invisibility").body().has(Flags.SHADOW))
                .isTrue();
        assertThat(scene.ask("Ann", "give", "invisibility").body().has(Flags.SHADOW))
                .isFalse();
        assertThat(scene.messages()).endsWith("Given: invisibility", "Taken: invisibility");
    }

    @Test
    void aWarpStartsWithAPistolAndKeepsOnlyTheMarkAndTheRevealedMap() {
        Scene scene = room(COOP.alone())
                .ask("Ann", "give", "bfg")
                .ask("Ann", "noclip", "")
                .ask("Ann", "reveal", "")
                .ask("Ann", "warp", "2")
                .step(2);
        assertThat(scene.match().map()).isEqualTo("MAP02");
        assertThat(scene.player().has(Weapon.BFG)).isFalse();
        assertThat(scene.match().isCheated()).isTrue();
        assertThat(scene.body().has(Flags.NOCLIP)).isFalse();
        assertThat(scene.player().extras().revealed()).isOne();
    }

    @Test
    void godAndNoclipLastToTheNextMapButNotThroughARestart() {
        Scene scene = room(COOP.alone()).ask("Ann", "god", "").ask("Ann", "noclip", "");
        assertThat(nextMap(scene).step(1).player().extras().isGod()).isTrue();
        assertThat(scene.body().has(Flags.NOCLIP)).isTrue();

        scene.go("MAP02");
        assertThat(scene.step(2).player().extras().isGod()).isFalse();
        assertThat(scene.body().has(Flags.NOCLIP)).isFalse();
    }

    @Test
    void deathEndsGodAndNoclip() {
        Scene scene =
                room(COOP.with(DoomOptions.CHEATS, true)).ask("Ann", "god", "").ask("Ann", "noclip", "");
        hurt(scene, 10_000).step(1);
        assertThat(scene.player().extras().isGod()).isFalse();
        assertThat(scene.player().extras().hasNoclip()).isFalse();
    }

    private static Scene nextMap(Scene scene) {
        scene.rules().consoleCommands().stream()
                .filter(command -> command.usage().equals("nextmap"))
                .forEach(command -> command.run(""));
        return scene.step(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPistolStartCarriesNothingOn(boolean pistolStart) {
        Scene scene =
                hurt(room(COOP.with(DoomOptions.PISTOL_START, pistolStart)).arm(Weapon.BFG), 30);
        assertThat(nextMap(scene).match().map()).isEqualTo("MAP02");
        assertThat(scene.player().has(Weapon.BFG)).isEqualTo(!pistolStart);
        assertThat(scene.player().health()).isEqualTo(pistolStart ? 100 : 70);
    }

    @ParameterizedTest
    @CsvSource({"always pistol, SHOTGUN", "better, SHOTGUN", "better pistol, PISTOL", "never, PISTOL"})
    void aFoundWeaponIsTakenUpAsThePlayerPrefersOnEveryMap(String preferences, Weapon held) {
        Scene scene = Scene.of(new TestMap().room(512).start(64, 0).thing(2001, 200, 0, 0), COOP)
                .ask("Ann", PlayerRequest.WEAPONS, preferences);
        scene.go("MAP02");
        scene.hold(Controls.FORWARD, 50).step(100);
        assertThat(scene.player().has(Weapon.SHOTGUN)).isTrue();
        assertThat(scene.player().weapon()).isEqualTo(held);
    }

    @Test
    void aWeaponThatRunsDryGivesWayToTheFavourite() {
        Scene scene =
                room(COOP).arm(Weapon.PLASMA_RIFLE).arm(Weapon.SHOTGUN).ask("Ann", PlayerRequest.WEAPONS, "bfg fist");
        scene.player().setAmmo(Ammo.SHELLS, 0);
        assertThat(scene.tap(Controls.BUTTONS, Controls.FIRE).step(50).player().weapon())
                .isEqualTo(Weapon.FIST);
    }
}
