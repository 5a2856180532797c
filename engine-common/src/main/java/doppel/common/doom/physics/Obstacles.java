package doppel.common.doom.physics;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.common.state.Reference;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Decides which things are in a body's way, and notes the items that it reaches meanwhile. */
final class Obstacles {
    private static final int REACH_BELOW = Fixed.of(8);
    private static final int TANGIBLE = Flags.SOLID | Flags.SHOOTABLE | Flags.SPECIAL;

    private final ThingGrid grid;
    private final List<Thing> pickups;
    private final Predicate<Thing> inTheWay = this::meets;
    private Body body = new Body();
    private int x;
    private int y;

    Obstacles(ThingGrid grid, List<Thing> pickups) {
        this.grid = grid;
        this.pickups = pickups;
    }

    /** The first thing that would stop a body at a place. */
    @Nullable
    Thing at(Body mover, int toX, int toY) {
        body = mover;
        x = toX;
        y = toY;
        long radius = mover.radius;
        return grid.find(x - radius, y - radius, x + radius, y + radius, inTheWay);
    }

    /** Things are endlessly tall to each other, as in Doom, except to missiles. */
    private boolean meets(Thing thing) {
        if (thing.slot() == body.slot || thing.slot() == body.ignoredSlot) {
            return false;
        }
        int flags = thing.flags();
        if (body.has(Flags.PICKUP)
                && (flags & Flags.SPECIAL) != 0
                && isWithinReach(thing)
                && !pickups.contains(thing)) {
            pickups.add(thing);
        }
        if (body.has(Flags.SKULLFLY)) {
            return (flags & TANGIBLE) != 0;
        }
        if (body.has(Flags.MISSILE)) {
            return (flags & (Flags.SOLID | Flags.SHOOTABLE)) != 0
                    && body.z <= thing.z() + thing.height()
                    && body.z + body.height >= thing.z();
        }
        return (flags & Flags.SOLID) != 0 && !(body.isPlayer && isEscaping(thing));
    }

    private boolean isWithinReach(Thing item) {
        long above = (long) item.z() - body.z;
        return above <= body.height && above >= -REACH_BELOW;
    }

    /**
     * A player who is inside something already may leave it. Any way will do out of another player, since a crowd that
     * spawned on one spot has no way that leads from all of them.
     */
    private boolean isEscaping(Thing thing) {
        long thingX = grid.x(thing);
        long thingY = grid.y(thing);
        long touching = (long) body.radius + thing.radius();
        if (Math.abs(body.x - thingX) >= touching || Math.abs(body.y - thingY) >= touching) {
            return false;
        }
        return thing.owner() != Reference.NONE
                || Fixed.distance(x - thingX, y - thingY) > Fixed.distance(body.x - thingX, body.y - thingY);
    }
}
