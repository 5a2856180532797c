package doppel.common.doom.physics;

import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Takes a player who has run into something along it. The three leading corners of the box feel for the wall; the body
 * goes up to it and spends the rest of the step along it. If that fails twice, it tries each axis by itself.
 */
final class Slide {
    private static final int ATTEMPTS = 2;

    /** The share of a step by which it stops short of the wall. */
    private static final int CLEARANCE = Fixed.ONE / 32;

    /** A shorter step feels walls as if they went on past their ends, which is what carries it round a corner. */
    private static final int SHORT_STEP = Fixed.of(16);

    private static final int SLOPE_STEPS = 2048;
    private static final int[] SLOPE_ANGLES = IntStream.rangeClosed(0, SLOPE_STEPS)
            .map(rise -> (int) (0x1p32 * (float) (StrictMath.atan((double) rise / SLOPE_STEPS) / (2 * Math.PI))))
            .toArray();

    private static final int BOUNCE_SPEED = Fixed.of(4);

    private final Blocks blocks;
    private final Collision collision;

    private @Nullable Line wall;
    private int wallFraction;

    Slide(Level level, Collision collision) {
        this.collision = collision;
        blocks = new Blocks(level);
    }

    void slide(Body body, boolean onIce, int tic) {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Line nearest = nearestWall(body, tic);
            int fraction = wallFraction;
            if (nearest == null || (fraction > CLEARANCE && !advance(body, fraction - CLEARANCE, tic))) {
                break;
            }
            if (fraction >= Fixed.ONE) {
                return;
            }
            body.momentumX = Fixed.multiply(body.momentumX, Fixed.ONE - fraction);
            body.momentumY = Fixed.multiply(body.momentumY, Fixed.ONE - fraction);
            deflect(body, nearest, onIce);
            if (advance(body, Fixed.ONE, tic)) {
                return;
            }
        }
        if (!collision.drift(body, body.x, (long) body.y + body.momentumY, tic)) {
            collision.drift(body, (long) body.x + body.momentumX, body.y, tic);
        }
    }

    private boolean advance(Body body, int share, int tic) {
        long x = (long) body.x + Fixed.multiply(body.momentumX, share);
        long y = (long) body.y + Fixed.multiply(body.momentumY, share);
        return collision.drift(body, x, y, tic);
    }

    private @Nullable Line nearestWall(Body body, int tic) {
        int aheadX = body.momentumX > 0 ? body.radius : -body.radius;
        int aheadY = body.momentumY > 0 ? body.radius : -body.radius;
        wall = null;
        wallFraction = Fixed.ONE + 1;
        feel(body, body.x + aheadX, body.y + aheadY, tic);
        feel(body, body.x - aheadX, body.y + aheadY, tic);
        feel(body, body.x + aheadX, body.y - aheadY, tic);
        return wall;
    }

    private void feel(Body body, int x, int y, int tic) {
        int toX = x + body.momentumX;
        int toY = y + body.momentumY;
        boolean shortStep = Math.abs(body.momentumX) <= SHORT_STEP && Math.abs(body.momentumY) <= SHORT_STEP;
        int count = blocks.along(x, y, body.momentumX, body.momentumY);
        for (int index = 0; index < count; index++) {
            Line line = blocks.line(index);
            boolean met = shortStep
                    ? line.isBehind(x, y) != line.isBehind(toX, toY)
                    : isLeftOfStep(line.x1() - (long) x, line.y1() - (long) y, body)
                            != isLeftOfStep(line.x2() - (long) x, line.y2() - (long) y, body);
            int fraction = met ? shareOfStep(line, x, y, body) : -1;
            if (fraction >= 0 && fraction < wallFraction && stops(line, body, tic)) {
                wall = line;
                wallFraction = fraction;
            }
        }
    }

    /** How far into its step a point meets a line. It is worked out in 256ths of a unit, as coarsely as in Doom. */
    private static int shareOfStep(Line line, int x, int y, Body body) {
        long gap = area(line.x1() - (long) x, line.dy()) + area(y - (long) line.y1(), line.dx());
        long approach = area(line.dy(), body.momentumX) - area(line.dx(), body.momentumY);
        return approach == 0 ? 0 : Fixed.divide(gap, approach);
    }

    private static boolean isLeftOfStep(long dx, long dy, Body body) {
        return area(dy, body.momentumX >> 8) >= area(dx, body.momentumY >> 8);
    }

    private static long area(long coarse, long fine) {
        return ((coarse >> 8) * fine) >> Fixed.BITS;
    }

    private static boolean stops(Line line, Body body, int tic) {
        if (line.backSector() == null) {
            return !line.isBehind(body.x, body.y);
        }
        long top = line.openTop(tic);
        long bottom = line.openBottom(tic);
        return top - bottom < body.height || top - body.z < body.height || bottom - body.z > Contact.STEP_HEIGHT;
    }

    /** Leaves a body only the momentum that runs along a wall. On ice, one that hits it squarely bounces off. */
    private static void deflect(Body body, Line line, boolean onIce) {
        int speed = Fixed.saturate(Fixed.roughDistance(body.momentumX, body.momentumY));
        int along = direction(line.dx(), line.dy()) + (line.isBehind(body.x, body.y) ? Angles.DEGREES_180 : 0);
        int incidence = direction(body.momentumX, body.momentumY) - along;
        if (onIce && speed > BOUNCE_SPEED && incidence > Angles.DEGREES_45 && incidence < 3 * Angles.DEGREES_45) {
            body.halt();
            body.thrust(along - incidence, speed / 2);
        } else if (line.dy() == 0) {
            body.momentumY = 0;
        } else if (line.dx() == 0) {
            body.momentumX = 0;
        } else {
            // A body that is moving away from the line is thrown back along it, as in Doom.
            boolean leaving = Integer.compareUnsigned(incidence, Angles.DEGREES_180) > 0;
            int cosine = Angles.cosine(leaving ? incidence + Angles.DEGREES_180 : incidence);
            body.halt();
            body.thrust(along, Fixed.multiply(speed, cosine));
        }
    }

    /** As coarse as Doom's, whose error decides whether a body creeps into a slanted wall or away from it. */
    private static int direction(long dx, long dy) {
        boolean steep = Math.abs(dy) >= Math.abs(dx);
        long rise = Math.abs(steep ? dx : dy);
        long run = Math.abs(steep ? dy : dx) >> 8;
        int angle = SLOPE_ANGLES[(int) (run < 2 ? SLOPE_STEPS : Math.min(SLOPE_STEPS, (rise << 3) / run))];
        // Each mirroring out of the first eighth of the circle stays just short of the boundary, but for the last.
        angle = steep ? Angles.DEGREES_90 + ~angle : angle;
        angle = dx < 0 ? Angles.DEGREES_180 + ~angle : angle;
        return dy >= 0 ? angle : steep || dx < 0 ? ~angle : -angle;
    }
}
