package doppel.common.doom.physics;

import doppel.common.doom.defs.Quirk;
import doppel.common.doom.map.LineGrid;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Thing;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Whether one thing can see another. Each opening on the way narrows the view, in whatever order they are met. */
public final class Sight {
    private final Level level;
    private final Match match;
    private final LineGrid grid;
    private final Ray ray;

    /**
     * By looker's slot, the line that last shut its view. A sleeping monster asks the same question over and over, and
     * that line mostly answers it. It only ever saves work: the answer is the same without it.
     */
    private int[] lastShutBy = {};

    public Sight(DoomWorld doom) {
        level = doom.level();
        match = doom.match();
        grid = level.geometry().grid();
        ray = new Ray(grid);
    }

    /** From the looker's eyes, at three quarters of its height, to any part of the target's height. */
    public boolean between(Thing looker, Thing target) {
        int slot = looker.slot();
        if (slot >= lastShutBy.length) {
            lastShutBy = Arrays.copyOf(lastShutBy, Math.max(slot + 1, lastShutBy.length * 2));
        }
        ray.aim(looker.x(), looker.y(), target.x(), target.y());
        Line suspect = level.line(lastShutBy[slot]);
        if (ray.crossing(suspect) != Ray.MISS && suspect.openBottom() >= suspect.openTop()) {
            return false;
        }
        int eyeZ = looker.z() + looker.height() - (looker.height() >> 2);
        Line blocker = blocker(
                eyeZ, target.z(), target.z() + target.height(), level.world().tic());
        if (blocker != null) {
            lastShutBy[slot] = blocker.slot();
        }
        return blocker == null && !isScreened(looker, target) && !isScreened(target, looker);
    }

    /** Whether one of Boom's false floors or ceilings, in a thing's own sector, lies between it and another. */
    private boolean isScreened(Thing thing, Thing other) {
        int source = level.sector(thing.sector()).heightSource();
        if (source == Sector.NONE || match.has(Quirk.NO_BOOM_MAPS)) {
            return false;
        }
        int floor = level.sector(source).floor();
        int ceiling = level.sector(source).ceiling();
        boolean submerged = thing.z() + thing.height() <= floor && other.z() >= floor;
        return submerged || (thing.z() >= ceiling && other.z() + other.height() <= ceiling);
    }

    /** From a point to any part of an upright stretch, with the planes as they are at a tic. */
    public boolean between(int x, int y, int z, int toX, int toY, int bottomZ, int topZ, int tic) {
        ray.aim(x, y, toX, toY);
        return blocker(z, bottomZ, topZ, tic) == null;
    }

    private @Nullable Line blocker(int eyeZ, int bottomZ, int topZ, int tic) {
        double lowest = (double) bottomZ - eyeZ;
        double highest = (double) topZ - eyeZ;
        do {
            int cell = ray.cell();
            for (int index = grid.start(cell), end = grid.end(cell); index < end; index++) {
                Line line = level.line(grid.line(index));
                double fraction = ray.crossing(line);
                if (fraction == Ray.MISS) {
                    continue;
                }
                Sector front = line.frontSector();
                Sector back = line.seenThrough();
                if (back == null) {
                    return line;
                }
                int frontFloor = front.floor(tic);
                int backFloor = back.floor(tic);
                int frontCeiling = front.ceiling(tic);
                int backCeiling = back.ceiling(tic);
                int bottom = Math.max(frontFloor, backFloor);
                int top = Math.min(frontCeiling, backCeiling);
                if (frontFloor != backFloor && fraction > 0) {
                    lowest = Math.max(lowest, ((double) bottom - eyeZ) / fraction);
                }
                if (frontCeiling != backCeiling && fraction > 0) {
                    highest = Math.min(highest, ((double) top - eyeZ) / fraction);
                }
                if (bottom >= top || lowest > highest) {
                    return line;
                }
            }
        } while (ray.advance());
        return null;
    }
}
