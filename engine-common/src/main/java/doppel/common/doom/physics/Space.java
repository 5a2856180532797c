package doppel.common.doom.physics;

import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.state.Reference;

/** A map with its things indexed by place. It is derived from the tables, and writes nothing to them. */
public final class Space {
    private final DoomWorld doom;
    private final Match match;
    private final Level level;
    private final ThingGrid grid;
    private final Sight sight;

    public Space(DoomWorld doom) {
        this.doom = doom;
        match = doom.match();
        level = doom.level();
        grid = new ThingGrid(doom.things(), level.geometry().bounds());
        sight = new Sight(doom);
    }

    Match match() {
        return match;
    }

    /** Whether the player whose body is in a slot walks through this thing. */
    boolean letsThrough(int bodySlot, Thing other) {
        if (other.owner() == Reference.NONE
                || !match.has(DoomOptions.UNBLOCK_ALLIES)
                || !doom.things().has(bodySlot)) {
            return false;
        }
        Player walker = doom.playerOf(doom.things().get(bodySlot));
        Player standing = doom.playerOf(other);
        return walker != null && standing != null && walker.isAllyOf(standing);
    }

    public Level level() {
        return level;
    }

    public ThingGrid grid() {
        return grid;
    }

    public Sight sight() {
        return sight;
    }
}
