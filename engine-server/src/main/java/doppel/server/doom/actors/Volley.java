package doppel.server.doom.actors;

import doppel.common.doom.defs.FrameDef;
import doppel.common.doom.world.Dice;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;

/** The bullets of one of MBF21's two bullet attacks, whose arguments are alike. */
public final class Volley {
    /** Far more than any weapon needs, and few enough for one tic. */
    private static final int MAX_BULLETS = 1024;

    private Volley() {}

    /** Fires the way that the shooter faces, and returns whether anything was hit. */
    public static boolean fire(Hitscan hitscan, Dice dice, Thing shooter, FrameDef frame, int slope, int lag) {
        boolean hit = false;
        for (int bullet = 0; bullet < Math.min(MAX_BULLETS, frame.arg(2)) && shooter.exists(); bullet++) {
            int angle = shooter.angle() + scatter(dice, frame.arg(0));
            int climb = slope + Bearings.slopeOf(scatter(dice, frame.arg(1)));
            int amount = frame.arg(3) * dice.die(frame.arg(4));
            hit |= hitscan.fire(shooter, angle, Hitscan.BULLET_RANGE, climb, amount, lag) != null;
        }
        return hit;
    }

    private static int scatter(Dice dice, int fixedDegrees) {
        return Angles.ofDegrees(Fixed.toDouble(fixedDegrees) * dice.spread() / 255);
    }
}
