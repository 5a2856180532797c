package doppel.common.math;

/** Lengths and speeds in 16.16 fixed point. */
public final class Fixed {
    public static final int BITS = 16;
    public static final int ONE = 1 << BITS;

    private Fixed() {}

    public static int of(int units) {
        return units << BITS;
    }

    /** The whole units at or below the value. */
    public static int floor(int value) {
        return value >> BITS;
    }

    public static double toDouble(long value) {
        return value / (double) ONE;
    }

    public static float toFloat(int value) {
        return value / (float) ONE;
    }

    public static int multiply(int a, int b) {
        return (int) (((long) a * b) >> BITS);
    }

    /** Saturates where the quotient does not fit, division by zero included. */
    public static int divide(long dividend, long divisor) {
        if (divisor == 0) {
            return dividend < 0 ? Integer.MIN_VALUE : Integer.MAX_VALUE;
        }
        return saturate((dividend << BITS) / divisor);
    }

    public static int saturate(long value) {
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, value));
    }

    /** The straight distance across two differences, which may each span the whole range. */
    public static long distance(long dx, long dy) {
        return (long) Math.sqrt((double) dx * dx + (double) dy * dy);
    }

    /** The estimate that Doom's speeds and ranges are tuned to: the longer side plus half the shorter, up to 12% over. */
    public static long roughDistance(long dx, long dy) {
        long width = Math.abs(dx);
        long height = Math.abs(dy);
        return width + height - Math.min(width, height) / 2;
    }
}
