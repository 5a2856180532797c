package doppel.common.doom.physics;

import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Match;

/** A map with its things indexed by place. It is derived from the tables, and writes nothing to them. */
public final class Space {
    private final Match match;
    private final Level level;
    private final ThingGrid grid;
    private final Sight sight;

    public Space(DoomWorld doom) {
        match = doom.match();
        level = doom.level();
        grid = new ThingGrid(doom.things(), level.geometry().bounds());
        sight = new Sight(doom);
    }

    Match match() {
        return match;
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
