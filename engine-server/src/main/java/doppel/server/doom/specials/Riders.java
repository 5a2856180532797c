package doppel.server.doom.specials;

import doppel.common.doom.map.Bounds;
import doppel.common.doom.physics.Space;
import doppel.common.doom.physics.ThingGrid;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Thing;
import java.util.ArrayList;
import java.util.List;

/** The things in a sector, when the sector changes under them. */
final class Riders {
    private static final int SQUEEZE_TICS = 4;

    private final Level level;
    private final ThingGrid grid;
    private final Motion motion;
    private final MapCallbacks callbacks;
    private final List<Thing> found = new ArrayList<>();

    Riders(Space space, Motion motion, MapCallbacks callbacks) {
        level = space.level();
        grid = space.grid();
        this.motion = motion;
        this.callbacks = callbacks;
    }

    /** Takes them along with a plane that has moved. Returns whether one of them is in its way. */
    boolean follow(Sector sector, boolean crushing) {
        near(sector);
        boolean obstructed = false;
        for (int index = 0; index < found.size(); index++) {
            Thing thing = found.get(index);
            if (thing.exists() && motion.ride(thing, sector) && callbacks.crush(thing)) {
                obstructed = true;
                if (crushing && level.world().tic() % SQUEEZE_TICS == 1) {
                    callbacks.squeeze(thing);
                }
            }
        }
        return obstructed;
    }

    /** Gets those moving that lie on a conveyor which has just started. */
    void wake(Sector sector) {
        near(sector);
        for (int index = 0; index < found.size(); index++) {
            motion.wakeIfCarried(found.get(index));
        }
    }

    /** The things within a sector's bounds, in a list that the next call reuses. */
    List<Thing> near(Sector sector) {
        Bounds box = level.geometry().boundsOf(sector.slot());
        grid.collect(box.minX(), box.minY(), box.maxX(), box.maxY(), found);
        return found;
    }
}
