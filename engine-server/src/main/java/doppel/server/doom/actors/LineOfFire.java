package doppel.server.doom.actors;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.physics.PathTrace;
import doppel.common.doom.physics.Space;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import org.jspecify.annotations.Nullable;

/** A level line from a shooter's gun, and the lines and shootable things that it meets, nearest first. */
public final class LineOfFire {
    private final PathTrace trace;
    private final Rewind rewind;
    private final Damage damage;
    private @Nullable Thing shooter;
    private int x;
    private int y;
    private int z;
    private int angle;
    private int range;

    public LineOfFire(Space space, Rewind rewind, Damage damage) {
        this.trace = new PathTrace(space);
        this.rewind = rewind;
        this.damage = damage;
    }

    /** @param lag how far back in time the shooter saw the things */
    void cast(Thing from, int direction, int length, int lag) {
        shooter = from;
        x = from.x();
        y = from.y();
        z = from.z() + from.height() / 2 + Fixed.of(8);
        angle = direction;
        range = length;
        rewind.lookBack(lag);
        trace.start(x, y, xAt(range), yAt(range));
        trace.addThings(rewind.slack(), rewind);
    }

    /** Moves on to the next line or thing, if there is one. */
    boolean next() {
        while (trace.next()) {
            Thing thing = trace.thing();
            if (thing == null || (thing != shooter && thing.has(Flags.SHOOTABLE) && !damage.spares(shooter, thing))) {
                return true;
            }
        }
        return false;
    }

    @Nullable
    Line line() {
        return trace.line();
    }

    @Nullable
    Thing thing() {
        return trace.thing();
    }

    int distance() {
        return Math.max(1, Fixed.multiply(range, trace.fraction()));
    }

    /** The slope from the gun to a height at the present distance. */
    int slopeTo(int height) {
        return Fixed.divide((long) height - z, distance());
    }

    int slopeToFeet(Thing thing) {
        return slopeTo(rewind.z(thing));
    }

    int slopeToHead(Thing thing) {
        return slopeTo(rewind.z(thing) + thing.height());
    }

    /** The side of a line that faces the gun. */
    Sector nearSector(Line line) {
        Sector back = line.backSector();
        return back != null && line.isBehind(x, y) ? back : line.frontSector();
    }

    int xAt(int distance) {
        return Fixed.saturate((long) x + Bearings.alongX(angle, distance));
    }

    int yAt(int distance) {
        return Fixed.saturate((long) y + Bearings.alongY(angle, distance));
    }

    int zAt(int distance, int slope) {
        return Fixed.saturate(z + (((long) slope * distance) >> Fixed.BITS));
    }

    /** How far a shot at a slope goes before it is at a height. */
    int distanceTo(int height, int slope) {
        return Fixed.divide((long) height - z, slope);
    }

    /** The lowest slope that clears a line. A floor that goes on level hides nothing, which invisible bridges rely on. */
    int lowestThrough(Line line, Sector back) {
        return line.frontSector().floor() == back.floor() ? Integer.MIN_VALUE : slopeTo(line.openBottom());
    }

    int highestThrough(Line line, Sector back) {
        return line.frontSector().ceiling() == back.ceiling() ? Integer.MAX_VALUE : slopeTo(line.openTop());
    }
}
