package doppel.common.doom.physics;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Mbf21Flags;
import doppel.common.doom.defs.Types;
import doppel.common.doom.world.AiState.Mood;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.common.state.Reference;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Decides which things are in a body's way, and notes what it reaches, rips or sets off meanwhile. */
final class Obstacles {
    private static final int REACH_BELOW = Fixed.of(8);
    private static final int TANGIBLE = Flags.SOLID | Flags.SHOOTABLE | Flags.SPECIAL;

    private final Space space;
    private final ThingGrid grid;
    private final Touches touches;
    private final Predicate<Thing> inTheWay = this::meets;
    private Body body = new Body();
    private int x;
    private int y;

    Obstacles(Space space, Touches touches) {
        this.space = space;
        this.grid = space.grid();
        this.touches = touches;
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
                && !touches.pickups.contains(thing)) {
            touches.pickups.add(thing);
        }
        if ((flags & Flags.TOUCHY) != 0 && setsOff(thing)) {
            touches.touchy.add(thing);
            return false;
        }
        if (body.has(Flags.SKULLFLY)) {
            return (flags & TANGIBLE) != 0;
        }
        if (body.has(Flags.MISSILE)) {
            return (flags & (Flags.SOLID | Flags.SHOOTABLE)) != 0 && isLevelWith(thing) && !rips(thing);
        }
        if (body.isPlayer) {
            return (flags & Flags.SOLID) != 0 && !isEscaping(thing) && !space.letsThrough(body.slot, thing);
        }
        // As in Boom, what a patch has made less than solid goes through others, unless it bounces off them.
        return (flags & Flags.SOLID) != 0
                && (body.has(Flags.SOLID | Flags.CORPSE) || (body.has(Flags.BOUNCES) && isLevelWith(thing)));
    }

    private boolean isLevelWith(Thing thing) {
        return body.z <= thing.z() + thing.height() && body.z + body.height >= thing.z();
    }

    private boolean rips(Thing thing) {
        return body.hasMbf21(Mbf21Flags.RIP) && thing.has(Flags.SHOOTABLE) && touches.ripped.add(thing);
    }

    /** A mine that cannot walk is armed once it lies still. It spares its own species, as souls and elementals are. */
    private boolean setsOff(Thing mine) {
        boolean armed = mine.def().walkFrame() != 0 || !mine.mind().is(Mood.MOVING);
        boolean kin = !body.isPlayer && speciesOf(body.type) == speciesOf(mine.type());
        return body.has(Flags.SOLID) && !mine.has(Flags.CORPSE) && armed && !kin && isLevelWith(mine);
    }

    private static int speciesOf(int type) {
        return type == Types.LOST_SOUL ? Types.PAIN_ELEMENTAL : type;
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
