package doppel.server.doom.specials;

import doppel.common.doom.defs.Quirk;
import doppel.common.doom.defs.specials.TargetHeight;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Plane;
import doppel.common.doom.world.Sector;
import doppel.common.math.Fixed;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out where a plane is to go, from the heights around it as they stand. */
final class Heights {
    /** As far as any plane goes. */
    static final int LIMIT = Fixed.of(32_000);

    /** Where Doom's search for the highest floor starts, and so the lowest that it finds. */
    private static final int DOOM_LOWEST_FLOOR = Fixed.of(-500);

    private final Level level;
    private final Match match;
    private final Movers movers;

    Heights(Level level, Match match, Movers movers) {
        this.level = level;
        this.match = match;
        this.movers = movers;
    }

    int floor(Sector sector) {
        return of(sector, Plane.FLOOR);
    }

    int ceiling(Sector sector) {
        return of(sector, Plane.CEILING);
    }

    int of(Sector sector, Plane plane) {
        return sector.height(plane, movers.settledTic());
    }

    int target(TargetHeight target, Sector sector, Plane plane, int direction, @Nullable Line line) {
        int here = of(sector, plane);
        boolean asDoom = match.has(Quirk.DOOM_SEARCHES);
        return switch (target) {
            case HERE -> here;
            case ZERO -> 0;
            case OWN_FLOOR -> floor(sector);
            case OWN_CEILING -> ceiling(sector);
            case LOWEST_FLOOR -> around(sector, Plane.FLOOR).reduce(floor(sector), Math::min);
            case HIGHEST_FLOOR -> around(sector, Plane.FLOOR).reduce(asDoom ? DOOM_LOWEST_FLOOR : -LIMIT, Math::max);
            case LOWEST_CEILING ->
                around(sector, Plane.CEILING).reduce(plane == Plane.FLOOR ? ceiling(sector) : LIMIT, Math::min);
            case HIGHEST_CEILING -> around(sector, Plane.CEILING).reduce(asDoom ? 0 : -LIMIT, Math::max);
            case NEXT ->
                direction == Movers.UP
                        ? around(sector, plane)
                                .filter(height -> height > here)
                                .min()
                                .orElse(here)
                        : around(sector, plane)
                                .filter(height -> height < here)
                                .max()
                                .orElse(here);
            case SHORTEST_TEXTURE -> plus(here, direction * sector.shortestTexture(plane));
            case TRIGGER_FLOOR -> line == null ? here : floor(line.frontSector());
        };
    }

    static int plus(int height, int offset) {
        return (int) Math.max(Math.min(height, -LIMIT), Math.min(Math.max(height, LIMIT), (long) height + offset));
    }

    private IntStream around(Sector sector, Plane plane) {
        return neighbours(sector).mapToInt(neighbour -> of(neighbour, plane));
    }

    /** To Doom they lie across the lines that are flagged two-sided, even one with the same sector on both sides. */
    private Stream<Sector> neighbours(Sector sector) {
        return match.has(Quirk.DOOM_SEARCHES)
                ? level.border(sector).stream()
                        .filter(line -> line.seenThrough() != null)
                        .flatMap(line -> Stream.ofNullable(line.beyond(sector)))
                : level.neighbours(sector);
    }

    /** A goal, or the sector's other plane if that stands still in the way and stops this one. */
    int reachable(Sector sector, Plane plane, int goal, int direction) {
        boolean closing = direction == (plane == Plane.FLOOR ? Movers.UP : Movers.DOWN);
        if (!closing || !match.has(Quirk.PLANES_STOP) || movers.isBusy(sector, plane.opposite())) {
            return goal;
        }
        return plane == Plane.FLOOR ? Math.min(goal, ceiling(sector)) : Math.max(goal, floor(sector));
    }
}
