package doppel.server.doom.actors;

import doppel.common.doom.defs.FrameDef;

/**
 * How a missile's start differs from a straight shot out of the usual place.
 *
 * @param turn to the left
 * @param slope added to that of the aim
 * @param right sideways from the way that the shooter faces
 */
public record Muzzle(int turn, int slope, int right, int up) {
    public static final Muzzle STRAIGHT = new Muzzle(0, 0, 0, 0);

    /** From the arguments that MBF21's two projectile actions share. */
    public static Muzzle of(FrameDef frame) {
        return new Muzzle(frame.angleArg(1), Bearings.slopeOf(frame.angleArg(2)), frame.arg(3), frame.arg(4));
    }
}
