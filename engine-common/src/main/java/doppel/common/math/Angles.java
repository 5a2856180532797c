package doppel.common.math;

import java.util.stream.IntStream;

/** Binary angles: an {@code int} spans one turn, counter-clockwise from east, so sums and differences wrap. */
public final class Angles {
    public static final int DEGREES_45 = 1 << 29;
    public static final int DEGREES_90 = 1 << 30;
    public static final int DEGREES_180 = 1 << 31;

    private static final double TURN = 0x1p32;
    private static final int STEP_BITS = 13;
    private static final int STEPS = 1 << STEP_BITS;

    /**
     * A turn and a quarter. The angle is a {@code float}, from a slightly large pi, because that gives Doom's last bits,
     * and sliding along walls magnifies a difference in those until it shows.
     */
    private static final int[] SINES = IntStream.range(0, STEPS + STEPS / 4)
            .map(step -> (int) (StrictMath.sin((float) ((step + 0.5) * 2 * 3.141592657 / STEPS)) * Fixed.ONE))
            .toArray();

    private Angles() {}

    public static int ofDegrees(double degrees) {
        return (int) Math.round(degrees / 360 * TURN);
    }

    /** From 0 up to 360. */
    public static double toDegrees(int angle) {
        return Integer.toUnsignedLong(angle) * 360 / TURN;
    }

    /** From minus pi up to pi. */
    public static double toRadians(int angle) {
        return angle * 2.0 * Math.PI / TURN;
    }

    /** In fixed point, sampled in the middle of each of 8,192 steps, so never exactly 0 or 1. */
    public static int sine(int angle) {
        return SINES[angle >>> (Integer.SIZE - STEP_BITS)];
    }

    public static int cosine(int angle) {
        return SINES[(angle >>> (Integer.SIZE - STEP_BITS)) + STEPS / 4];
    }

    /** The direction of a vector; east for the zero vector. */
    public static int of(long dx, long dy) {
        return (int) Math.round(StrictMath.atan2((double) dy, (double) dx) / (2 * Math.PI) * TURN);
    }
}
