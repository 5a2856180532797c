package doppel.common.doom.bots.route;

import static java.util.Objects.requireNonNull;

import doppel.common.doom.defs.specials.Trigger;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.common.state.Reference;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

/** Makes goals, by finding the waypoints from which each is within reach. */
public final class Goals {
    /** Doom's reach is 64. A bot takes a last step or two from its waypoint. */
    private static final double LINE_REACH = 60;

    private static final double GUN_REACH = 512;
    private static final int ITEM_REACH_UP = Fixed.of(Terrain.HEIGHT);
    private static final int ITEM_REACH_DOWN = Fixed.of(Terrain.STEP);

    private final Level level;
    private final Waypoints waypoints;
    private final Ground ground;

    Goals(Level level, Waypoints waypoints, Ground ground) {
        this.level = level;
        this.waypoints = waypoints;
        this.ground = ground;
    }

    public Goal item(Thing item, double worth) {
        return new Goal(Goal.Kind.ITEM, item.reference(), Point.of(item), worth, withinReach(Point.of(item), item.z()));
    }

    private int[] withinReach(Point place, int z) {
        return Arrays.stream(waypoints.near(place, waypoints.spacing() - 8))
                .filter(waypoint -> {
                    long above = (long) z - floor(waypoint);
                    return above <= ITEM_REACH_UP && above >= -ITEM_REACH_DOWN;
                })
                .filter(waypoint -> ground.isWithinReach(waypoints.point(waypoint), place))
                .limit(4)
                .toArray();
    }

    /** A place on the floor. */
    public Goal spot(Point place, double worth) {
        int floor = level.sectorAt(Point.toFixed(place.x()), Point.toFixed(place.y()))
                .floor();
        return new Goal(Goal.Kind.SPOT, Reference.NONE, place, worth, withinReach(place, floor));
    }

    /** Where a thing is now. */
    public Goal place(Thing thing, double worth) {
        Point place = Point.of(thing);
        int[] near = Arrays.stream(waypoints.near(place, waypoints.spacing()))
                .limit(2)
                .toArray();
        return new Goal(Goal.Kind.PLACE, thing.reference(), place, worth, near);
    }

    public Goal anywhere(Random random) {
        int waypoint = random.nextInt(waypoints.count());
        return new Goal(Goal.Kind.PLACE, Reference.NONE, waypoints.point(waypoint), 0, new int[] {waypoint});
    }

    /** A line that has a special, to be set off. */
    public Goal line(Line line, double worth) {
        Trigger trigger = requireNonNull(line.meaning()).trigger();
        int[] stands = trigger == Trigger.GUN ? firingPoints(line) : beside(line, trigger == Trigger.WALK);
        return new Goal(Goal.Kind.LINE, line.slot(), Lines.pointAlong(line, 0.5), worth, stands);
    }

    /** A sample of the waypoints, near and far, with a level shot at the line. */
    private int[] firingPoints(Line line) {
        int[] near = waypoints.near(Lines.pointAlong(line, 0.5), GUN_REACH);
        return IntStream.iterate(0, rank -> rank < near.length, rank -> rank + 1 + rank / 16)
                .map(rank -> near[rank])
                .filter(waypoint -> Lines.offset(line, waypoints.point(waypoint)) > 2)
                .filter(waypoint -> ground.isInLineOfFire(
                        waypoints.point(waypoint), floor(waypoint), justBefore(line, waypoints.point(waypoint))))
                .toArray();
    }

    private int[] beside(Line line, boolean walked) {
        int stretches = 1 + (int) (Lines.length(line) / (2 * LINE_REACH));
        return IntStream.range(0, stretches)
                .flatMap(stretch ->
                        Arrays.stream(waypoints.near(Lines.pointAlong(line, (stretch + 0.5) / stretches), LINE_REACH)))
                .filter(waypoint -> walked ? canCross(line, waypoint) : canUse(line, waypoint))
                .toArray();
    }

    private boolean canUse(Line line, int waypoint) {
        Point stand = waypoints.point(waypoint);
        return Lines.offset(line, stand) > 2 && isBeside(line, stand);
    }

    private boolean canCross(Line line, int waypoint) {
        Point stand = waypoints.point(waypoint);
        return line.backSector() != null
                && Terrain.hasHeadroom(line)
                && (long) line.openBottom() - floor(waypoint) <= Fixed.of(Terrain.STEP)
                && Math.abs(Lines.offset(line, stand)) > 2
                && isBeside(line, stand);
    }

    private boolean isBeside(Line line, Point stand) {
        return Lines.nearest(line, stand).distance(stand) <= LINE_REACH
                && ground.isWithinReach(stand, justBefore(line, stand));
    }

    private static Point justBefore(Line line, Point stand) {
        Point spot = Lines.nearest(line, stand);
        return spot.plus(stand.minus(spot).withLength(1));
    }

    private int floor(int waypoint) {
        return level.sector(waypoints.sector(waypoint)).floor();
    }
}
