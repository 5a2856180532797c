package doppel.common.doom.bots;

import doppel.common.doom.bots.route.Point;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.world.Controls;
import doppel.common.math.Angles;
import java.util.OptionalInt;

/** Turns one tic's wishes into a command, within what a person's hands could do. */
final class BotControls {
    /** The momentum of a player who runs straight ahead, in units a tic. */
    static final double RUN = 15;

    private static final int MAX_SIDE = 40;
    private static final int MAX_TURN = Angles.ofDegrees(24);

    /** Command units for each unit a tic of speed gained, and the share of its speed that friction takes each tic. */
    private static final double THRUST = 32;

    private static final double FRICTION = 0.1;

    private final int turnStep;
    private int[] command = Controls.none();
    private Point velocity = Point.ZERO;
    private OptionalInt facing = OptionalInt.empty();
    private boolean wasUsing;

    /** Turns come in multiples of a step, in the units of {@link Controls#TURN}. */
    BotControls(int turnStep) {
        this.turnStep = turnStep;
    }

    void move(Point wanted) {
        velocity = wanted;
    }

    /** The first wish in a tic is the one that counts. */
    void face(int angle) {
        if (facing.isEmpty()) {
            facing = OptionalInt.of(angle);
        }
    }

    /** Looks up or down by a binary angle. */
    void tilt(int angle) {
        command[Controls.PITCH] = limited(angle) >> Controls.ANGLE_SHIFT;
    }

    /** A held button does nothing more, so it comes up every other tic. */
    void use() {
        command[Controls.BUTTONS] |= wasUsing ? 0 : Controls.USE;
    }

    void fire() {
        command[Controls.BUTTONS] |= Controls.FIRE;
    }

    void select(Weapon weapon) {
        command[Controls.WEAPON] = Controls.select(weapon);
    }

    /** The command for a living body that is free to move. */
    int[] steer(BotBody self) {
        int error = facing.orElse(self.angle()) - self.angle();
        int turn = limited(error / 2 + error / 8) >> Controls.ANGLE_SHIFT;
        command[Controls.TURN] = Math.round(turn / (float) turnStep) * turnStep;
        self.turned(command[Controls.TURN] << Controls.ANGLE_SHIFT);
        // With old news of its own speed, a firm hand would overshoot and sway.
        double firmness = 0.5 / (1 + self.delay());
        Point push = velocity.times(FRICTION)
                .plus(velocity.minus(self.velocity()).times(firmness))
                .times(THRUST);
        Point ahead = Point.along(self.angle());
        double forward = push.dot(ahead);
        double side = push.dot(ahead.right());
        double excess = Math.max(1, Math.max(Math.abs(forward) / Controls.MAX_MOVE, Math.abs(side) / MAX_SIDE));
        command[Controls.FORWARD] = (int) (forward / excess);
        command[Controls.SIDE] = (int) (side / excess);
        return release();
    }

    /** The command with its buttons alone. */
    int[] release() {
        int[] finished = command;
        wasUsing = (finished[Controls.BUTTONS] & Controls.USE) != 0;
        command = Controls.none();
        velocity = Point.ZERO;
        facing = OptionalInt.empty();
        return finished;
    }

    private static int limited(int angle) {
        return Math.max(-MAX_TURN, Math.min(MAX_TURN, angle));
    }
}
