package doppel.common.doom.physics;

import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Level;

/** A map with its things indexed by place. It is derived from the tables, and writes nothing to them. */
public final class Space {
    private final Level level;
    private final ThingGrid grid;
    private final Sight sight;

    public Space(DoomWorld doom) {
        level = doom.level();
        grid = new ThingGrid(doom.things(), level.geometry().bounds());
        sight = new Sight(level);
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
