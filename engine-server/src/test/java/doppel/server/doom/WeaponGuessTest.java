package doppel.server.doom;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.defs.Weapon;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.weapons.WeaponGuess;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Player;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a bystander makes of a weapon, held against the frames that its owner is sent. */
class WeaponGuessTest {
    @ParameterizedTest
    @EnumSource(Weapon.class)
    void showsTheOwnersFramesThroughABurstOnTheMove(Weapon weapon) {
        Scene scene = Scene.of(
                        new TestMap().room(4096).start(64, 0),
                        DoomOptions.of(Mode.COOP).with(DoomOptions.GOD, true))
                .arm(weapon)
                .hold(Controls.FORWARD, 5);
        Player player = scene.player();
        WeaponGuess guess = new WeaponGuess();
        guess.follow(scene.doom(), player, scene.body());
        scene.hold(Controls.BUTTONS, Controls.FIRE)
                .until(() -> scene.body().animation() != scene.body().def().walkFrame() && isAttacking(scene), 10);

        for (int elapsed = 0; elapsed < 160; elapsed++) {
            int tic = scene.doom().tic();
            guess.follow(scene.doom(), player, scene.body());

            assertThat(guess.frame()).as("frame after %d tics", elapsed).isEqualTo(player.weaponFrameAt(tic));
            assertThat(guess.flash()).as("flash after %d tics", elapsed).isEqualTo(player.flashFrameAt(tic));
            scene.hold(Controls.BUTTONS, elapsed < 70 ? Controls.FIRE : 0).step(1);
        }
    }

    private static boolean isAttacking(Scene scene) {
        Player player = scene.player();
        return player.weaponFrameAt(scene.doom().tic())
                == scene.doom().definitions().weapon(player.weapon()).fireFrame();
    }
}
