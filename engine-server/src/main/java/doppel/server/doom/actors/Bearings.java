package doppel.server.doom.actors;

import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;

/** Directions and distances between things. */
public final class Bearings {
    private static final int SIXTEENTH = Fixed.ONE / 16;
    private static final int STEEPEST = Angles.ofDegrees(89.9);

    private Bearings() {}

    public static int angle(Thing from, Thing to) {
        return Angles.of((long) to.x() - from.x(), (long) to.y() - from.y());
    }

    public static long roughDistance(Thing from, Thing to) {
        return Fixed.roughDistance((long) to.x() - from.x(), (long) to.y() - from.y());
    }

    public static int alongX(int angle, int length) {
        return Fixed.multiply(length, Angles.cosine(angle));
    }

    public static int alongY(int angle, int length) {
        return Fixed.multiply(length, Angles.sine(angle));
    }

    /** Whether one thing is within a cone about the way that another faces. A cone of no width is the whole circle. */
    public static boolean isInView(Thing from, Thing to, int cone) {
        return cone == 0 || 2 * Math.abs((long) (angle(from, to) - from.angle())) <= Integer.toUnsignedLong(cone);
    }

    /** The slope of a pitch as MBF21 gives it, which is positive downwards. */
    public static int slopeOf(int pitch) {
        int angle = Math.max(-STEEPEST, Math.min(STEEPEST, pitch));
        return pitch == 0 ? 0 : -Fixed.divide(Angles.sine(angle), Angles.cosine(angle));
    }

    /** The climb a tic that gains a height over the way to a target, at a speed. */
    public static int climb(Thing from, Thing to, long height, int speed) {
        return Fixed.saturate(height / Math.max(1, roughDistance(from, to) / Math.max(1, speed)));
    }

    /** The nearest sixteenth of a unit, which is cheaper to send than a finer length. */
    public static int snap(int length) {
        return (length + SIXTEENTH / 2) & -SIXTEENTH;
    }
}
