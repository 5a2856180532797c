package doppel.common.doom.physics;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Mbf21Flags;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import java.util.List;

/** One tic of a body's flight or drift: across the map, then friction, then up or down. */
public final class Momentum {
    /** The bits of what a tic ran into. */
    public static final int BLOCKED = 1;

    public static final int HIT_FLOOR = 1 << 1;
    public static final int HIT_CEILING = 1 << 2;
    public static final int HIT_SKY = 1 << 3;

    /** Along each axis. */
    public static final int TOP_SPEED = Fixed.of(30);

    private static final int LONGEST_STEP = TOP_SPEED / 2;
    private static final int STOPPING_SPEED = Fixed.ONE / 16;
    private static final int SLUMPING_SPEED = Fixed.ONE / 4;
    static final int GRAVITY = Fixed.ONE;

    private final Level level;
    private final Collision collision;
    private final Forces forces;
    private final Slide slide;

    public Momentum(Space space, Collision collision, Forces forces) {
        level = space.level();
        this.collision = collision;
        this.forces = forces;
        slide = new Slide(level, collision);
    }

    /** Moves anything but a player, against the planes of a tic. Returns the bits of what it ran into. */
    public int advance(Body body, int tic) {
        int outcome = travel(body, body.keepsPace, tic);
        if (body.has(Flags.MISSILE) && outcome != 0) {
            return outcome;
        }
        outcome |= fall(body);
        if (body.has(Flags.BOUNCES) && body.has(Flags.MISSILE)) {
            // It bursts on no plane, and only the sky takes it.
            return (outcome & HIT_CEILING) != 0 && level.sector(body.sector).hasSky() ? HIT_SKY : 0;
        }
        if (!body.has(Flags.MISSILE)) {
            forces.apply(body, tic);
        }
        return outcome;
    }

    /** The move across the map, and friction. A body that is being driven never comes to a stop by itself. */
    int travel(Body body, boolean driven, int tic) {
        if ((body.momentumX | body.momentumY) == 0) {
            return 0;
        }
        body.momentumX = Math.max(-TOP_SPEED, Math.min(TOP_SPEED, body.momentumX));
        body.momentumY = Math.max(-TOP_SPEED, Math.min(TOP_SPEED, body.momentumY));
        int outcome = body.isPlayer ? stride(body, tic) : drift(body, tic);
        if (body.isGrounded() && !body.has(Flags.MISSILE | Flags.SKULLFLY) && !isSlumping(body, tic)) {
            brake(body, driven, tic);
        }
        return outcome;
    }

    /**
     * A fast step to the north or east goes in two halves, and each half that is blocked slides by the whole momentum.
     * Players know the result as wall running.
     */
    private int stride(Body body, int tic) {
        int dx = body.momentumX;
        int dy = body.momentumY;
        if (dx <= LONGEST_STEP && dy <= LONGEST_STEP) {
            return stepOrSlide(body, dx, dy, tic);
        }
        int first = stepOrSlide(body, dx / 2, dy / 2, tic);
        return first | stepOrSlide(body, dx >> 1, dy >> 1, tic);
    }

    private int stepOrSlide(Body body, int dx, int dy, int tic) {
        if (collision.drift(body, (long) body.x + dx, (long) body.y + dy, tic)) {
            return 0;
        }
        boolean onIce = body.isGrounded() && forces.friction(body, tic) > Sector.USUAL_FRICTION;
        slide.slide(body, onIce, tic);
        return BLOCKED;
    }

    /** Goes in steps no longer than the box is wide, so that nothing passes through a wall. */
    private int drift(Body body, int tic) {
        int restX = body.momentumX;
        int restY = body.momentumY;
        int longestStep = Math.min(LONGEST_STEP, 2 * body.radius - 1);
        if (longestStep < Fixed.ONE && body.has(Flags.CORPSE)) {
            body.halt();
            return BLOCKED;
        }
        int reach = Math.max(Math.abs(restX), Math.abs(restY));
        // A patch's particles often have no width, and no wall stops those in Doom either.
        int count = 1 + (reach - 1) / (longestStep < Fixed.ONE ? LONGEST_STEP : longestStep);
        List<Thing> ripped = collision.touches().ripped;
        for (int steps = count; steps > 0; steps--) {
            int dx = restX / steps;
            int dy = restY / steps;
            int rippedBefore = ripped.size();
            if (!collision.drift(body, (long) body.x + dx, (long) body.y + dy, tic)) {
                return stop(body, tic);
            }
            // However short its steps, a ripper hurts only where Doom's would end: once a tic, or twice when fast.
            boolean hurts = steps == 1 || (reach > LONGEST_STEP && steps == count / 2 + 1);
            if (!hurts && ripped.size() > rippedBefore) {
                ripped.subList(rippedBefore, ripped.size()).clear();
            }
            restX -= dx;
            restY -= dy;
        }
        return 0;
    }

    private int stop(Body body, int tic) {
        if (body.has(Flags.MISSILE)) {
            return collision.contact().isSky(body, tic) ? BLOCKED | HIT_SKY : BLOCKED;
        }
        if (body.has(Flags.BOUNCES)) {
            Bounce.offObstacle(body, collision.contact());
        } else {
            body.halt();
        }
        return BLOCKED;
    }

    /** A corpse or a bouncer that hangs over the edge of a step keeps sliding until it is off. */
    private boolean isSlumping(Body body, int tic) {
        return body.has(Flags.CORPSE | Flags.BOUNCES)
                && Math.max(Math.abs(body.momentumX), Math.abs(body.momentumY)) > SLUMPING_SPEED
                && body.floorZ != level.sector(body.sector).floor(tic);
    }

    private void brake(Body body, boolean driven, int tic) {
        if (!driven && Math.abs(body.momentumX) < STOPPING_SPEED && Math.abs(body.momentumY) < STOPPING_SPEED) {
            body.halt();
            return;
        }
        int friction = forces.friction(body, tic);
        body.momentumX = Fixed.multiply(body.momentumX, friction);
        body.momentumY = Fixed.multiply(body.momentumY, friction);
    }

    /** The move up or down, and gravity. */
    static int fall(Body body) {
        if (body.z == body.floorZ && body.momentumZ == 0) {
            return 0;
        }
        int outcome = 0;
        body.z = Fixed.saturate((long) body.z + body.momentumZ);
        if (body.bouncer != null && body.momentumZ != 0) {
            return Bounce.betweenPlanes(body, body.bouncer);
        }
        if (body.z <= body.floorZ) {
            body.z = body.floorZ;
            body.momentumZ = Math.max(0, body.momentumZ);
            outcome = HIT_FLOOR;
        } else if (!body.has(Flags.NOGRAVITY) || body.hasMbf21(Mbf21Flags.LOGRAV)) {
            int gravity = body.hasMbf21(Mbf21Flags.LOGRAV) ? GRAVITY / 8 : GRAVITY;
            body.momentumZ -= body.momentumZ == 0 ? 2 * gravity : gravity;
        }
        if ((long) body.z + body.height > body.ceilingZ) {
            body.z = body.ceilingZ - body.height;
            body.momentumZ = Math.min(0, body.momentumZ);
            outcome |= HIT_CEILING;
        }
        return outcome;
    }
}
