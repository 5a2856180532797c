package doppel.server.doom.fog;

import doppel.common.doom.physics.Forces;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;

/**
 * Where something is, and an upright cylinder that holds all that it may reach before the client hears more. Lengths are
 * in map units.
 */
final class Whereabouts {
    /** Half the width of a player's sprite. */
    private static final double SPRITE_RADIUS = 32;

    /** A thing is sent this early, so that the client has a track to draw it along. */
    private static final int LEAD_TICS = 3;

    /** What a client predicts beyond its round trip, for jitter and its clock's margin. */
    private static final int SPARE_TICS = 4;

    /** Running forwards and sideways at once, in units a tic each tic. */
    private static final double THRUST = Math.sqrt(2) * Controls.MAX_MOVE * Fixed.toDouble(Forces.USUAL_GRIP);

    private static final double FRICTION = Fixed.toDouble(Sector.USUAL_FRICTION);

    /** Covers a step up, and the bob of the view. */
    private static final double HEADROOM = 32;

    /** The place itself, in fixed point. */
    int x;

    int y;
    double centreX;
    double centreY;
    double radius;
    double bottom;
    double top;

    /** How far the cylinder's surface has moved outwards in all. It never falls. */
    double travelled;

    /** Counts the times that it has come somewhere by another way than through the space between. */
    int leaps;

    private int thing;
    private int jumps;

    /** For a thing that is looked at. */
    void follow(Thing seen) {
        double speed = length(Fixed.toDouble(seen.momentumX()), Fixed.toDouble(seen.momentumY()));
        place(seen, 0, 0, SPRITE_RADIUS + LEAD_TICS * speed, HEADROOM + LEAD_TICS * speedUpOrDown(seen));
    }

    /** For the eyes of a body that its client predicts. */
    void predict(Thing body, int lagTics) {
        int tics = lagTics + SPARE_TICS;
        double coast = 0;
        double swerve = 0;
        for (int tic = 0; tic < tics; tic++) {
            coast = 1 + coast * FRICTION;
            swerve += THRUST * coast;
        }
        coast = body.z() > body.floorZ() ? tics : coast;
        // A body that slides along a wall ends on the circle across its free run.
        double halfX = Fixed.toDouble(body.momentumX()) * coast / 2;
        double halfY = Fixed.toDouble(body.momentumY()) * coast / 2;
        double reach = length(halfX, halfY) + swerve;
        place(body, halfX, halfY, reach, HEADROOM + reach + tics * speedUpOrDown(body));
    }

    /** For a spot, given in fixed point. */
    void surround(int spotX, int spotY, int z, double reach) {
        x = spotX;
        y = spotY;
        double height = Fixed.toDouble(z);
        double margin = reach + SPRITE_RADIUS + HEADROOM;
        move(Fixed.toDouble(x), Fixed.toDouble(y), reach + SPRITE_RADIUS, height - margin, height + margin);
    }

    private void place(Thing placed, double aheadX, double aheadY, double reach, double rise) {
        if (placed.reference() != thing || placed.jumps() != jumps) {
            thing = placed.reference();
            jumps = placed.jumps();
            leaps++;
        }
        x = placed.x();
        y = placed.y();
        double z = Fixed.toDouble(placed.z());
        move(
                Fixed.toDouble(x) + aheadX,
                Fixed.toDouble(y) + aheadY,
                reach,
                z - rise,
                z + Fixed.toDouble(placed.height()) + rise);
    }

    private void move(double newX, double newY, double newRadius, double newBottom, double newTop) {
        double sideways = length(newX - centreX, newY - centreY) + newRadius - radius;
        travelled += Math.max(Math.max(0, sideways), Math.max(bottom - newBottom, newTop - top));
        centreX = newX;
        centreY = newY;
        radius = newRadius;
        bottom = newBottom;
        top = newTop;
    }

    private static double speedUpOrDown(Thing thing) {
        return Math.abs(Fixed.toDouble(thing.momentumZ()));
    }

    static double length(double dx, double dy) {
        return Math.sqrt(dx * dx + dy * dy);
    }
}
