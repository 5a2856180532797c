package doppel.common.doom.bots;

import doppel.common.doom.bots.route.Ground;
import doppel.common.doom.bots.route.Point;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import java.util.Random;

/** Moves a bot a short way: round things that stand in its path, and from side to side in a fight. */
final class BotMovement {
    /** How near to a place counts as being there. */
    static final double REACHED = 14;

    /** For narrow ways, edges and last steps. */
    static final double CAREFUL_SPEED = 8;

    private static final double LOOK_AHEAD = 56;
    private static final double BODY = 17;
    private static final int DETOUR_STEP = Angles.ofDegrees(30);
    private static final int DETOURS = 8;

    /** How far a bot slides before it can stop or turn back, in tics at its speed. */
    private static final double BRAKING_TICS = 5;

    private final Ground ground;
    private final BotSenses senses;
    private final BotControls controls;
    private final Random random;

    /** 1 or -1: the hand to which it steps aside, kept while that works. */
    private int side = 1;

    private int strafeTics;

    BotMovement(Ground ground, BotSenses senses, BotControls controls, Random random) {
        this.ground = ground;
        this.senses = senses;
        this.controls = controls;
        this.random = random;
    }

    /** Heads for a place, and looks that way unless there is something better to look at. */
    void go(BotBody self, Point place, double speed) {
        Point way = place.minus(self.place());
        if (way.length() > BODY) {
            controls.face(way.angle());
        }
        controls.move(
                detour(self, way.withLength(Math.min(way.length(), LOOK_AHEAD))).withLength(speed));
    }

    /** Comes to rest at a place. */
    void stopAt(BotBody self, Point place) {
        double distance = self.place().distance(place);
        go(self, place, distance < 3 ? 0 : Math.min(BotControls.RUN, distance / (BRAKING_TICS + self.delay())));
    }

    /** Strafes, and closes in or backs away to a distance. */
    void duel(BotBody self, Thing enemy, double range) {
        if (--strafeTics <= 0) {
            side = random.nextInt(4) == 0 ? side : -side;
            strafeTics = 12 + random.nextInt(30);
        }
        Point way = Point.of(enemy).minus(self.place());
        Point closing = way.withLength(Math.max(-1, Math.min(1.5, 2 * (way.length() - range) / range)));
        Point across = way.right().withLength(side);
        if (dodge(self, closing.plus(across))) {
            return;
        }
        side = -side;
        if (!dodge(self, closing.minus(across)) && !dodge(self, across.times(-1))) {
            dodge(self, closing);
        }
    }

    private boolean dodge(BotBody self, Point direction) {
        Point step = direction.withLength(LOOK_AHEAD);
        Point drift = self.velocity().times(BRAKING_TICS / 2);
        if (isBlocked(self, step)
                || !ground.isPlain(Point.of(self.body), self.place().plus(step).plus(drift))) {
            return false;
        }
        controls.move(direction.withLength(0.8 * BotControls.RUN));
        return true;
    }

    private Point detour(BotBody self, Point step) {
        if (!isBlocked(self, step)) {
            return step;
        }
        for (int attempt = 0; attempt < DETOURS; attempt++) {
            int hand = attempt < DETOURS / 2 ? side : -side;
            Point other = Point.along(step.angle() + hand * (1 + attempt % (DETOURS / 2)) * DETOUR_STEP)
                    .times(LOOK_AHEAD * 0.6);
            if (!isBlocked(self, other)
                    && ground.isPlain(Point.of(self.body), self.place().plus(other))) {
                side = hand;
                return other;
            }
        }
        return step;
    }

    /** Whether a solid thing stands in the way of a step. */
    boolean isBlocked(BotBody self, Point step) {
        for (Thing thing : senses.obstacles()) {
            if (thing.has(Flags.SOLID)
                    && hits(Point.of(thing).minus(self.place()), Fixed.toDouble(thing.radius()) + BODY, step)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a step from the origin leads into a square. One that leads away from its centre does not. */
    private static boolean hits(Point centre, double halfWidth, Point step) {
        return centre.dot(step) > 0
                && Math.abs(centre.x() - step.x() / 2) < halfWidth + Math.abs(step.x()) / 2
                && Math.abs(centre.y() - step.y() / 2) < halfWidth + Math.abs(step.y()) / 2
                && Math.abs(centre.dot(step.right())) < halfWidth * (Math.abs(step.x()) + Math.abs(step.y()));
    }
}
