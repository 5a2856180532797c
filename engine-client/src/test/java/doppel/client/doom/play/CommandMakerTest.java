package doppel.client.doom.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import doppel.client.doom.hud.Arena;
import doppel.client.doom.screen.PlayerInput;
import doppel.client.doom.settings.KeyAction;
import doppel.client.doom.settings.Settings;
import doppel.client.platform.window.Key;
import doppel.client.platform.window.Sticks;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.physics.PlayerMovement;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Player;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandMakerTest {
    private record Pad(float moveX, float moveY, float lookX, float lookY) implements Sticks {}

    private final Settings settings = Settings.defaults();
    private PlayerInput input;
    private CommandMaker commands;

    @BeforeEach
    void restTheSticks() {
        hold(new Pad(0, 0, 0, 0));
    }

    private void hold(Pad pad) {
        input = new PlayerInput(settings, pad);
        input.engage(true);
        commands = new CommandMaker(input, settings);
    }

    @Test
    void movesAtDoomsRunningAndWalkingSpeeds() {
        input.press(Key.of("W"), KeyAction.FORWARD);
        input.press(Key.of("A"), KeyAction.STRAFE_LEFT);
        assertThat(commands.next(false)).startsWith(50, -40);

        input.press(Key.of("Shift"), KeyAction.RUN);
        assertThat(commands.next(false)).startsWith(25, -24);
    }

    @Test
    void aClickShorterThanATicFiresOnce() {
        input.press(Key.LEFT_MOUSE, KeyAction.ATTACK);
        input.release(Key.LEFT_MOUSE);

        assertThat(commands.next(false)[Controls.BUTTONS]).isEqualTo(Controls.FIRE);
        assertThat(commands.next(false)[Controls.BUTTONS]).isZero();
    }

    @Test
    void aMenuLetsGoOfEverything() {
        hold(new Pad(1, -1, 1, 1));
        input.press(Key.LEFT_MOUSE, KeyAction.ATTACK);
        input.engage(false);
        commands.look(1, 0);

        assertThat(commands.next(false)).containsOnly(0);
    }

    @Test
    void theMouseTurnsTheViewBeforeAnyCommandAndNoCountIsLost() {
        input.moveMouse(-1, 0);
        commands.look(0.004, 0);
        assertThat(Math.toDegrees(commands.unsentTurn())).isCloseTo(3 * 0.022, within(1e-9));

        int steps = 0;
        for (int count = 1; count < 1000; count++) {
            input.moveMouse(-1, 0);
            commands.look(0.004, 0);
            steps += commands.next(false)[Controls.TURN];
        }
        assertThat(steps * 360.0 / 65536).isCloseTo(66, within(0.006));
    }

    @ParameterizedTest
    @ValueSource(ints = {35, 60, 1000})
    void aStickTurnsAsFarAtAnyFrameRate(int framesPerSecond) {
        hold(new Pad(0, 0, 1, 0));
        for (int frame = 0; frame < framesPerSecond; frame++) {
            commands.look(1.0 / framesPerSecond, 0);
        }

        assertThat(Math.toDegrees(commands.unsentTurn())).isCloseTo(-220, within(1e-6));
    }

    @Test
    void lookingPastTheTopStoresNothingToUnwind() {
        input.moveMouse(0, -100_000);
        commands.look(0.01, 0);
        int pitch = commands.next(false)[Controls.PITCH] << Controls.ANGLE_SHIFT;
        assertThat(pitch).isEqualTo(PlayerMovement.MAX_PITCH);

        input.moveMouse(0, 10);
        commands.look(0.01, pitch);
        assertThat(commands.unsentTilt()).isNegative();
    }

    @Test
    void theWheelRunsAheadOfTheServerAndSkipsEmptyWeapons() {
        Player player = new Arena(Mode.COOP).join("Ann");
        player.setWeapons(player.weapons() | Weapon.SHOTGUN.bit() | Weapon.CHAINGUN.bit());

        assertThat(choose(KeyAction.NEXT_WEAPON, player)).isEqualTo(Controls.select(Weapon.CHAINGUN));
        assertThat(choose(KeyAction.NEXT_WEAPON, player)).isEqualTo(Controls.select(Weapon.FIST));
        assertThat(commands.next(false)[Controls.WEAPON]).isZero();
    }

    @Test
    void aSharedKeyGivesTheBetterWeaponFirst() {
        Player player = new Arena(Mode.COOP).join("Ann");
        player.setWeapons(player.weapons() | Weapon.SHOTGUN.bit() | Weapon.SUPER_SHOTGUN.bit());

        assertThat(choose(KeyAction.WEAPON_3, player)).isEqualTo(Controls.select(Weapon.SUPER_SHOTGUN));
        assertThat(choose(KeyAction.WEAPON_3, player)).isEqualTo(Controls.select(Weapon.SHOTGUN));
        assertThat(choose(KeyAction.WEAPON_7, player)).isZero();
    }

    private int choose(KeyAction action, Player player) {
        commands.chooseWeapon(action, player);
        return commands.next(false)[Controls.WEAPON];
    }
}
