package doppel.common.doom.physics;

import doppel.common.math.Fixed;

/** Doom's estimate of a length, which its speeds and strengths are tuned to. */
public final class Lengths {
    private Lengths() {}

    /** The longer side plus half the shorter: up to 12% over. */
    public static int roughly(long dx, long dy) {
        long width = Math.abs(dx);
        long height = Math.abs(dy);
        return Fixed.saturate(width + height - Math.min(width, height) / 2);
    }
}
