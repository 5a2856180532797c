package doppel.common.doom.physics;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.world.Line;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;

/** How a thing with MBF's {@link Flags#BOUNCES} comes back. With no gravity it loses no speed. */
final class Bounce {
    // The share of its speed with which it leaves a floor.
    private static final int DULL = Fixed.ONE * 45 / 100;
    private static final int FLOATING = Fixed.ONE * 70 / 100;
    private static final int FLOATING_AND_DROPPING = Fixed.ONE * 85 / 100;

    /** A bouncer's gravity goes by its mass, and is the usual at this one. */
    private static final int FULL_MASS = 256;

    /** A rebound that this many tics of its gravity would undo is none. */
    private static final int RESTING_TICS = 4;

    private Bounce() {}

    /** Takes a body that has made its step up or down. Returns {@link Momentum}'s bits. */
    static int betweenPlanes(Body body, ThingDef def) {
        long gravity = body.has(Flags.NOGRAVITY) ? 0 : (long) def.mass() * Momentum.GRAVITY / FULL_MASS;
        if (body.z <= body.floorZ) {
            body.z = body.floorZ;
            if (body.momentumZ < 0) {
                int rebound = Fixed.multiply(-body.momentumZ, springOf(body));
                body.momentumZ = rebound <= RESTING_TICS * gravity ? 0 : rebound;
            }
            return Momentum.HIT_FLOOR;
        }
        if ((long) body.z + body.height >= body.ceilingZ) {
            body.z = body.ceilingZ - body.height;
            body.momentumZ = -Math.abs(body.momentumZ);
            return Momentum.HIT_CEILING;
        }
        // A floating monster jumps rather than drifts: the usual gravity pulls on it as well.
        boolean jumps = body.has(Flags.FLOAT) && !body.has(Flags.NOGRAVITY) && def.walkFrame() != 0;
        body.momentumZ = Fixed.saturate(body.momentumZ - gravity - (jumps ? Momentum.GRAVITY : 0));
        return 0;
    }

    private static int springOf(Body body) {
        if (body.has(Flags.NOGRAVITY)) {
            return Fixed.ONE;
        }
        return !body.has(Flags.FLOAT) ? DULL : body.has(Flags.DROPOFF) ? FLOATING_AND_DROPPING : FLOATING;
    }

    /** Under gravity, a wall takes half of the speed that was towards it, and a thing three quarters of all. */
    static void offObstacle(Body body, Contact contact) {
        boolean lossless = body.has(Flags.NOGRAVITY);
        Line line = contact.blockingLine(body);
        if (line == null) {
            body.momentumX /= lossless ? -1 : -4;
            body.momentumY /= lossless ? -1 : -4;
            return;
        }
        int normal = line.angle() + Angles.DEGREES_90;
        int towards = Fixed.multiply(body.momentumX, Angles.cosine(normal))
                + Fixed.multiply(body.momentumY, Angles.sine(normal));
        body.thrust(normal, -towards - (lossless ? towards : towards / 2));
    }
}
