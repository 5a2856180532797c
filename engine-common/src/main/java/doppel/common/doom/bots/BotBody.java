package doppel.common.doom.bots;

import doppel.common.doom.bots.route.Point;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import java.util.Arrays;

/**
 * A bot's sense of its own body. Over a network the mirror is some commands behind, so this allows for the turns and the
 * motion that are still on their way.
 */
final class BotBody {
    /** How many commands may be on their way: a power of two. */
    private static final int MEMORY = 32;

    final Player player;
    final Thing body;

    /** The angle that each of the last commands should lead to. */
    private final int[] angles = new int[MEMORY];

    private int sent;
    private int delay;
    private int lastSeenAngle;
    private Point place;

    /** Lasts as long as the body does. The delay is a first guess. */
    BotBody(Player player, Thing body, int delay) {
        this.player = player;
        this.body = body;
        this.delay = delay;
        place = Point.of(body);
        lastSeenAngle = body.angle();
        Arrays.fill(angles, lastSeenAngle);
    }

    /** Catches up with the mirror. */
    void sense() {
        int age = 0;
        while (age < MEMORY && angleAgo(age) != body.angle()) {
            age++;
        }
        if (age == MEMORY) {
            // Something else has turned the body, such as a teleporter.
            int error = body.angle() - angleAgo(delay);
            Arrays.setAll(angles, index -> angles[index] + error);
        } else if (body.angle() != lastSeenAngle && (age == MEMORY - 1 || angleAgo(age + 1) != body.angle())) {
            delay = age;
        }
        lastSeenAngle = body.angle();
        place = Point.of(body).plus(velocity().times(Math.min(delay, 4)));
    }

    /** Notes a command's turn, as a binary angle. */
    void turned(int turn) {
        int angle = angle() + turn;
        angles[++sent & (MEMORY - 1)] = angle;
    }

    private int angleAgo(int commands) {
        return angles[(sent - commands) & (MEMORY - 1)];
    }

    /** Where it will face once all its commands have run. */
    int angle() {
        return angleAgo(0);
    }

    boolean isFacing(int bearing, int tolerance) {
        int error = bearing - angle();
        return error > -tolerance && error < tolerance;
    }

    /** How many commands the mirror is behind. */
    int delay() {
        return delay;
    }

    Point place() {
        return place;
    }

    Point velocity() {
        return Point.ofFixed(body.momentumX(), body.momentumY());
    }
}
