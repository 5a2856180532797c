package doppel.server.doom.specials;

import doppel.common.doom.defs.specials.TargetHeight;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Plane;
import doppel.common.doom.world.Sector;
import doppel.common.math.Fixed;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out where a plane is to go, from the heights around it as they stand. */
final class Heights {
    /** As far as any plane goes. */
    static final int LIMIT = Fixed.of(32_000);

    private final Level level;
    private final Movers movers;

    Heights(Level level, Movers movers) {
        this.level = level;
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
        return switch (target) {
            case HERE -> here;
            case OWN_FLOOR -> floor(sector);
            case OWN_CEILING -> ceiling(sector);
            case LOWEST_FLOOR -> around(sector, Plane.FLOOR).reduce(floor(sector), Math::min);
            case HIGHEST_FLOOR -> around(sector, Plane.FLOOR).reduce(-LIMIT, Math::max);
            case LOWEST_CEILING ->
                around(sector, Plane.CEILING).reduce(plane == Plane.FLOOR ? ceiling(sector) : LIMIT, Math::min);
            case HIGHEST_CEILING -> around(sector, Plane.CEILING).reduce(-LIMIT, Math::max);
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
        return level.neighbours(sector).mapToInt(neighbour -> of(neighbour, plane));
    }
}
