package doppel.server.doom.specials;

import doppel.common.doom.defs.specials.LineAction.Door;
import doppel.common.doom.defs.specials.TargetHeight;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Mover;
import doppel.common.doom.world.Mover.Ending;
import doppel.common.doom.world.Mover.Obstacle;
import doppel.common.doom.world.Mover.Voice;
import doppel.common.doom.world.Plane;
import doppel.common.doom.world.Sector;
import doppel.common.math.Fixed;
import org.jspecify.annotations.Nullable;

/** Plans the journeys of doors. */
final class Doors {
    /** How much of an open door still shows under the lowest ceiling nearby. */
    private static final int LIP = Fixed.of(4);

    private static final int FAST = Fixed.of(8);

    private final Level level;
    private final Movers movers;
    private final Heights heights;

    Doors(Level level, Movers movers, Heights heights) {
        this.level = level;
        this.movers = movers;
        this.heights = heights;
    }

    /** Returns null if the ceiling is busy. */
    @Nullable
    Mover start(Sector sector, Door door) {
        return start(sector, door, door.delayTics());
    }

    @Nullable
    Mover start(Sector sector, Door door, int delayTics) {
        return movers.isBusy(sector, Plane.CEILING) ? null : plan(sector, door, delayTics);
    }

    private Mover plan(Sector sector, Door door, int delayTics) {
        Door.Kind kind = door.kind();
        boolean opens = kind == Door.Kind.OPEN || kind == Door.Kind.OPEN_CLOSE;
        int top = opens
                ? heights.target(TargetHeight.LOWEST_CEILING, sector, Plane.CEILING, Movers.UP, null) - LIP
                : heights.ceiling(sector);
        Ending ending = switch (kind) {
            case OPEN_CLOSE, CLOSE -> Ending.BOTTOM;
            case OPEN, CLOSE_OPEN -> Ending.TOP;
        };
        Obstacle obstacle = kind == Door.Kind.CLOSE ? Obstacle.WAIT : Obstacle.REVERSE;
        Mover mover = movers.claim(sector, Plane.CEILING)
                .between(heights.floor(sector), top)
                .paced(door.speed(), door.waitTics())
                .behaving(ending, obstacle, door.speed() >= FAST ? Voice.FAST_DOOR : Voice.DOOR);
        movers.setOff(mover, opens ? Movers.UP : Movers.DOWN, delayTics);
        return mover;
    }

    /** Uses a door itself. One that opens and closes turns round if it is under way, but only a player can shut it. */
    boolean push(Line line, Sector sector, Door door, boolean repeats, boolean byPlayer) {
        Mover moving = movers.on(sector, Plane.CEILING);
        if (moving == null) {
            Mover mover = plan(sector, door, 0);
            if (!level.sectorsTagged(line.tag()).isEmpty()) {
                mover.setLightLine(line);
            }
            return true;
        }
        boolean isDoor = moving.voice() == Voice.DOOR || moving.voice() == Voice.FAST_DOOR;
        if (!isDoor || !repeats || door.kind() != Door.Kind.OPEN_CLOSE) {
            return false;
        }
        boolean closing = !moving.isRising() && !movers.isWaiting(moving);
        if (closing || byPlayer) {
            movers.setOff(moving, closing ? Movers.UP : Movers.DOWN);
        }
        return true;
    }
}
