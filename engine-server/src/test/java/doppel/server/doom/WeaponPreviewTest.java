package doppel.server.doom;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.Sounds;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.weapons.WeaponPreview;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.SoundEvent;
import doppel.common.state.Command;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The preview runs some tics ahead of the world that it reads, as it does in a client. */
class WeaponPreviewTest {
    private static final int AHEAD = 5;

    @ParameterizedTest
    @CsvSource({
        "PISTOL, 3",
        "SHOTGUN, 50",
        "SUPER_SHOTGUN, 4",
        "CHAINGUN, 5",
        "ROCKET_LAUNCHER, 50",
        "PLASMA_RIFLE, 300",
        "BFG, 90"
    })
    void showsEachShotBeforeTheServerDoesAndOnlyOnce(Weapon weapon, int rounds) {
        Scene scene = Scene.of(new TestMap().room(4096).start(64, 0)).arm(weapon);
        Ammo.ALL.forEach(kind -> scene.player().setAmmo(kind, rounds));
        scene.player().setWeapons(weapon.bit());
        assertForeseen(scene);
    }

    /** Each shot goes one of two ways by chance, and bursts go on until the ammunition is too low. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "2000: 2 2001 WeaponJump 2002 128",
                "2000: 2 2001 RandomJump; Frame 2000; Unknown 1 = 2002; Unknown 2 = 128"
            })
    void aPatchedWeaponIsForeseenEvenWhereItJumpsByChance(String choice) {
        String patch = PatchText.of(choice + """

Weapon 1; Shooting frame = 2000; Ammo per shot = 9
2001: 3 2003 WeaponSound 501
2002: 5 2003 WeaponProjectile 32
2003: 0 2004 ConsumeAmmo
2004: 1 2005 GunFlashTo 17
2005: 0 2006 CheckAmmo 10 100
2006: 4 10 RefireTo 2000""");
        Scene scene = Scene.of(new TestMap().room(4096).start(64, 0), DoomOptions.of(Mode.COOP), patch)
                .arm(Weapon.PISTOL);

        assertThat(assertForeseen(scene))
                .anyMatch(sound -> sound.startsWith("501 "))
                .anyMatch(sound -> sound.startsWith("16 "));
    }

    /** Returns the sounds that were played. */
    private static List<String> assertForeseen(Scene scene) {
        WeaponPreview preview = new WeaponPreview(scene.doom(), scene.player());
        int first = scene.doom().tic();
        IntPredicate down = tic -> tic - first == 10 || (tic - first >= 120 && tic - first < 200);
        Map<Integer, Integer> guessedFrames = new HashMap<>();
        List<String> played = new ArrayList<>();
        List<String> echoed = new ArrayList<>();

        for (int tic = first + 1; tic < first + 300; tic++) {
            int[] values = Controls.none();
            values[Controls.BUTTONS] = down.test(tic + AHEAD) ? Controls.FIRE : 0;
            int sound = preview.step(new Command(tic, tic + AHEAD, 0, values));
            guessedFrames.put(tic + AHEAD, preview.frameAt(tic + AHEAD));
            if (sound != Sounds.NONE) {
                played.add(sound + " at " + (tic + AHEAD));
            }

            scene.soundEvents().clear();
            scene.hold(Controls.BUTTONS, down.test(tic) ? Controls.FIRE : 0).step(1);
            for (SoundEvent event : scene.soundEvents()) {
                if (event.channel() == SoundEvent.Channel.WEAPON) {
                    assertThat(preview.isEcho(event)).as("an echo at %d", tic).isTrue();
                    echoed.add(event.sound() + " at " + tic);
                }
            }
            if (tic > first + AHEAD && tic < first + 120) {
                assertThat(guessedFrames).containsEntry(tic, scene.player().weaponFrameAt(tic));
            }
        }

        assertThat(played).hasSizeGreaterThan(1).isEqualTo(echoed);
        return played;
    }

    /** The preview has no rule of its own for this action. */
    @Test
    void anEmptySuperShotgunIsNotShownReloading() {
        Scene scene = Scene.of(new TestMap().room(4096).start(64, 0)).arm(Weapon.SUPER_SHOTGUN);
        scene.player().setAmmo(Ammo.SHELLS, 2);
        WeaponPreview preview = new WeaponPreview(scene.doom(), scene.player());

        assertThat(soundsWhileFiring(preview, scene.doom().tic(), 80)).containsExactly(Sounds.SUPER_SHOTGUN);
        assertThat(scene.player().ammo(Ammo.SHELLS)).isEqualTo(2);
    }

    @Test
    void aWeaponWronglyTakenForEmptyFiresAgainOnceTheServerHasKeptIt() {
        Scene scene = Scene.of(new TestMap().room(4096).start(64, 0)).arm(Weapon.PISTOL);
        scene.player().setAmmo(Ammo.BULLETS, 0);
        WeaponPreview preview = new WeaponPreview(scene.doom(), scene.player());
        int first = scene.doom().tic();
        assertThat(soundsWhileFiring(preview, first, AHEAD)).isEmpty();

        scene.player().setAmmo(Ammo.BULLETS, 10);
        scene.step(AHEAD);

        assertThat(soundsWhileFiring(preview, first + AHEAD, 10)).containsExactly(Sounds.PISTOL);
    }

    private static List<Integer> soundsWhileFiring(WeaponPreview preview, int afterTic, int tics) {
        int[] values = Controls.none();
        values[Controls.BUTTONS] = Controls.FIRE;
        return IntStream.rangeClosed(afterTic + 1, afterTic + tics)
                .mapToObj(tic -> preview.step(new Command(tic, tic, 0, values)))
                .filter(sound -> sound != Sounds.NONE)
                .toList();
    }
}
