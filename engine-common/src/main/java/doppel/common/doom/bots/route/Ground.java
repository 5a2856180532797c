package doppel.common.doom.bots.route;

import static java.util.Objects.requireNonNull;

import doppel.common.doom.defs.specials.SectorSpecials;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Sector;
import doppel.common.math.Fixed;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Short, straight looks at the ground as it is now. */
public final class Ground {
    /** A player's radius, with room for the drift of someone running. */
    private static final double RUNNING_RADIUS = 21;

    private static final int MUZZLE_HEIGHT = Fixed.of(36);

    private final Level level;
    private final Terrain terrain;
    private final BoxSweep sweep;

    Ground(Level level, Terrain terrain) {
        this.level = level;
        this.terrain = terrain;
        this.sweep = new BoxSweep(level.geometry());
    }

    /** Whether one can run straight there with no climb, fall, teleport or exit, and onto no floor that hurts more. */
    public boolean isPlain(Point from, Point to) {
        if (!sweep.between(from, to, RUNNING_RADIUS)) {
            return false;
        }
        int damage = sweep.count() == 0 ? 0 : damage(level.sectorAt(Point.toFixed(from.x()), Point.toFixed(from.y())));
        for (int index = 0; index < sweep.count(); index++) {
            int contact = sweep.contact(index);
            Line line = level.line(LineContact.line(contact));
            Sector front = line.frontSector();
            Sector back = requireNonNull(line.backSector());
            if (!Terrain.hasHeadroom(line)
                    || Math.abs((long) front.floor() - back.floor()) > Fixed.of(Terrain.STEP)
                    || terrain.diversion(contact) != null
                    || (LineContact.is(contact, LineContact.CROSSED)
                            && Math.max(damage(front), damage(back)) > damage)) {
                return false;
            }
        }
        return true;
    }

    /** Whether feet at a height in fixed point can get straight there, falling if need be. */
    public boolean isPassable(Point from, Point to, int startFeet) {
        if (!sweep.between(from, to, BoxSweep.BODY)) {
            return false;
        }
        long feet = startFeet;
        for (int index = 0; index < sweep.count(); index++) {
            Line line = level.line(LineContact.line(sweep.contact(index)));
            if (!Terrain.hasHeadroom(line)
                    || line.openBottom() - feet > Fixed.of(Terrain.STEP)
                    || terrain.diversion(sweep.contact(index)) != null) {
                return false;
            }
            feet = Math.max(feet, line.openBottom());
        }
        return true;
    }

    /** Whether a hand reaches from one place to another, as it does through any gap. */
    boolean isWithinReach(Point from, Point to) {
        return sweep.between(from, to, 0) && touched().allMatch(line -> line.openTop() > line.openBottom());
    }

    /** Whether a level shot gets from one place to another, fired by someone on a floor at a height in fixed point. */
    boolean isInLineOfFire(Point from, int floor, Point to) {
        long muzzle = (long) floor + MUZZLE_HEIGHT;
        return sweep.between(from, to, 0)
                && touched().allMatch(line -> line.openBottom() < muzzle && line.openTop() > muzzle);
    }

    private Stream<Line> touched() {
        return IntStream.range(0, sweep.count()).mapToObj(index -> level.line(LineContact.line(sweep.contact(index))));
    }

    private static int damage(Sector sector) {
        return SectorSpecials.damage(sector.special());
    }
}
