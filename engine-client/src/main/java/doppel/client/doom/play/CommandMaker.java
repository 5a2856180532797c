package doppel.client.doom.play;

import doppel.client.doom.screen.PlayerInput;
import doppel.client.doom.settings.KeyAction;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.physics.PlayerMovement;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.Player;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes a command of the player's hands each tic. Looking is gathered every frame, and what no command has carried yet
 * is added to the view, so the mouse answers at the display's rate and not the simulation's.
 */
final class CommandMaker {
    private static final double STEPS_PER_DEGREE = 65536 / 360.0;
    private static final int WALK = 25;
    private static final int RUN = 50;
    private static final int SIDE_WALK = 24;
    private static final int SIDE_RUN = 40;

    // Turning by keys, in steps a tic. It starts slowly, for aiming.
    private static final int CREEP_TURN = 320;
    private static final int WALK_TURN = 640;
    private static final int RUN_TURN = 1280;
    private static final double CREEP_SECONDS = 6.0 / Definitions.TICS_PER_SECOND;

    /** For this many commands a request stands in for the server's answer, so that the wheel can run ahead. */
    private static final int REQUEST_MEMORY = 12;

    private final PlayerInput input;
    private final Settings settings;
    private double turn;
    private double tilt;
    private double turningSeconds;
    private @Nullable Weapon requested;
    private int commandsSinceRequest;

    CommandMaker(PlayerInput input, Settings settings) {
        this.input = input;
        this.settings = settings;
    }

    /** @param pitch the binary angle that the commands so far lead to */
    void look(double seconds, int pitch) {
        int keys = (input.isDown(KeyAction.TURN_LEFT) ? 1 : 0) - (input.isDown(KeyAction.TURN_RIGHT) ? 1 : 0);
        int rate = turningSeconds < CREEP_SECONDS ? CREEP_TURN : input.isRunning() ? RUN_TURN : WALK_TURN;
        turningSeconds = keys == 0 ? 0 : turningSeconds + seconds;
        turn += input.takeTurn(seconds) * STEPS_PER_DEGREE + keys * rate * seconds * Definitions.TICS_PER_SECOND;

        int pitchSteps = pitch >> Controls.ANGLE_SHIFT;
        int limit = settings.get(Options.FREE_LOOK) ? PlayerMovement.MAX_PITCH >> Controls.ANGLE_SHIFT : 0;
        double wanted = pitchSteps + tilt + input.takeTilt(seconds) * STEPS_PER_DEGREE;
        tilt = Math.max(-limit, Math.min(limit, wanted)) - pitchSteps;
    }

    /** Throws away looking up and down, where the room allows none. */
    void holdLevel() {
        tilt = 0;
    }

    /** Throws away looking that can have no effect, as in a pause. */
    void holdStill() {
        turn = 0;
        tilt = 0;
    }

    /** In radians. */
    double unsentTurn() {
        return Math.toRadians(turn / STEPS_PER_DEGREE);
    }

    double unsentTilt() {
        return Math.toRadians(tilt / STEPS_PER_DEGREE);
    }

    void chooseWeapon(KeyAction action, Player player) {
        Weapon coming = Objects.requireNonNullElse(player.nextWeapon(), player.weapon());
        Weapon current = requested != null && commandsSinceRequest < REQUEST_MEMORY ? requested : coming;
        Weapon chosen = WeaponChoice.of(action, player, current);
        if (chosen != null) {
            requested = chosen;
            commandsSinceRequest = 0;
        }
    }

    int[] next(boolean spectator) {
        int[] values = Controls.none();
        int speed = input.isRunning() ? RUN : WALK;
        values[Controls.FORWARD] = (int) Math.round(input.forward() * speed);
        values[Controls.SIDE] = (int) Math.round(input.rightward() * (input.isRunning() ? SIDE_RUN : SIDE_WALK));
        int wholeTurn = (int) turn;
        values[Controls.TURN] = (short) wholeTurn;
        values[Controls.PITCH] = (int) tilt;
        turn -= wholeTurn;
        tilt -= values[Controls.PITCH];
        int fire = input.wasDown(KeyAction.ATTACK) ? 1 : 0;
        int use = input.wasDown(KeyAction.USE) ? 1 : 0;
        values[Controls.BUTTONS] = fire * Controls.FIRE | use * Controls.USE;
        values[Controls.JUMP] = input.wasDown(KeyAction.JUMP) ? 1 : 0;
        values[Controls.FLY] = spectator ? (use - fire) * speed : 0;
        if (requested != null && commandsSinceRequest++ == 0) {
            values[Controls.WEAPON] = Controls.select(requested);
        }
        input.forgetTaps();
        return values;
    }
}
