package doppel.server.doom.specials;

import doppel.common.doom.defs.specials.LineAction;
import doppel.common.doom.defs.specials.SectorChange;
import doppel.common.doom.defs.specials.TargetHeight;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Mover;
import doppel.common.doom.world.Mover.Ending;
import doppel.common.doom.world.Mover.Obstacle;
import doppel.common.doom.world.Mover.Voice;
import doppel.common.doom.world.Plane;
import doppel.common.doom.world.Sector;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Plans the journeys of planes that move once: floors, ceilings, stairs and donuts. Each returns whether it began. */
final class Floors {
    private final Level level;
    private final Movers movers;
    private final Heights heights;

    Floors(Level level, Movers movers, Heights heights) {
        this.level = level;
        this.movers = movers;
        this.heights = heights;
    }

    boolean shift(Sector sector, LineAction.Shift shift, @Nullable Line line) {
        Plane plane = shift.ceiling() ? Plane.CEILING : Plane.FLOOR;
        if (movers.isBusy(sector, plane)) {
            return false;
        }
        int target = heights.target(shift.target(), sector, plane, shift.direction(), line);
        // A floor that is to stop short of its highest neighbour does not jump up when it is level with it already.
        boolean flush = shift.target() == TargetHeight.HIGHEST_FLOOR && target == heights.of(sector, plane);
        int goal = flush ? target : Heights.plus(target, shift.offset());
        Mover mover = send(sector, plane, goal, shift.direction() * shift.speed(), shift.crushes());
        plan(shift.makeover(), sector, plane, goal, line, mover);
        return true;
    }

    boolean raise(Sector sector, LineAction.Platform platform, @Nullable Line line) {
        if (movers.isBusy(sector, Plane.FLOOR)) {
            return false;
        }
        int target = heights.target(platform.target(), sector, Plane.FLOOR, Movers.UP, line);
        int goal = Heights.plus(target, platform.offset());
        Mover mover = movers.claim(sector, Plane.FLOOR)
                .between(heights.floor(sector), goal)
                .paced(platform.speed(), 0)
                .behaving(Ending.FIRST, Obstacle.REVERSE, Voice.FLOOR);
        movers.setOff(mover, Movers.UP);
        plan(platform.makeover(), sector, Plane.FLOOR, goal, line, mover);
        return true;
    }

    boolean refloor(Sector sector, LineAction.Refloor refloor, @Nullable Line line) {
        plan(refloor.makeover(), sector, Plane.FLOOR, heights.floor(sector), line, null);
        return true;
    }

    /** Each next step is behind the lowest-numbered line that faces into the last, and has the same flat. */
    boolean build(Sector first, LineAction.Stairs stairs) {
        if (movers.isBusy(first, Plane.FLOOR) || (stairs.alternates() && isStillBuilding(first, stairs))) {
            return false;
        }
        int velocity = Integer.signum(stairs.step()) * stairs.speed();
        int goal = heights.floor(first);
        for (Sector step = first; step != null; step = nextStep(step, stairs, this::isIdle)) {
            goal = Heights.plus(goal, stairs.step());
            send(step, Plane.FLOOR, goal, velocity, stairs.crushes());
        }
        return true;
    }

    /** Stairs that alternate wait for their last step, or they would turn round only in part. */
    private boolean isStillBuilding(Sector first, LineAction.Stairs stairs) {
        Set<Sector> seen = new HashSet<>(Set.of(first));
        Sector step = first;
        while (step != null && isIdle(step)) {
            step = nextStep(step, stairs, seen::add);
        }
        return step != null;
    }

    private @Nullable Sector nextStep(Sector step, LineAction.Stairs stairs, Predicate<Sector> available) {
        for (Line line : level.border(step)) {
            Sector behind = line.backSector();
            if (behind != null
                    && line.frontSector().equals(step)
                    && (stairs.anyFlat() || behind.floorFlat().equals(step.floorFlat()))
                    && available.test(behind)) {
                return behind;
            }
        }
        return null;
    }

    boolean donut(Sector pillar, LineAction.Donut donut) {
        List<Line> rim = level.border(pillar);
        Sector pool = rim.isEmpty() ? null : rim.get(0).beyond(pillar);
        if (pool == null || !isIdle(pillar) || !isIdle(pool)) {
            return false;
        }
        for (Line line : level.border(pool)) {
            Sector shore = line.backSector();
            if (shore != null && !shore.equals(pillar) && !pool.equals(pillar)) {
                int goal = heights.floor(shore);
                send(pool, Plane.FLOOR, goal, donut.speed(), false).setMakeover(shore.floorFlat(), 0);
                send(pillar, Plane.FLOOR, goal, -donut.speed(), false);
                return true;
            }
        }
        return false;
    }

    /** Gives a plane a flat and its sector a special, each unless it is none. */
    static void makeOver(Sector sector, Plane plane, String flat, int special) {
        if (!flat.isEmpty()) {
            sector.setFlat(plane, flat);
        }
        if (special != Mover.NONE) {
            sector.setSpecial(special);
        }
    }

    private boolean isIdle(Sector sector) {
        return !movers.isBusy(sector, Plane.FLOOR);
    }

    private Mover send(Sector sector, Plane plane, int goal, int velocity, boolean crushes) {
        Voice voice = plane == Plane.FLOOR ? Voice.FLOOR : Voice.CEILING;
        Mover mover = movers.claim(sector, plane)
                .between(goal, goal)
                .paced(Math.abs(velocity), 0)
                .behaving(Ending.FIRST, crushes ? Obstacle.CRUSH : Obstacle.WAIT, voice);
        movers.setOff(mover, Integer.signum(velocity));
        return mover;
    }

    /** Makes a plane over now, or leaves that to its mover. */
    private void plan(
            SectorChange makeover, Sector sector, Plane plane, int goal, @Nullable Line line, @Nullable Mover mover) {
        Sector model = line == null ? null : line.frontSector();
        if (makeover.fromNeighbour()) {
            model = level.neighbours(sector)
                    .filter(other -> heights.floor(other) == goal || heights.of(other, plane) == goal)
                    .findFirst()
                    .orElse(null);
        }
        if (model == null || makeover.copy() == SectorChange.Copy.NOTHING) {
            return;
        }
        int special = switch (makeover.copy()) {
            case FLAT_AND_SPECIAL -> model.special();
            case FLAT_AND_NO_SPECIAL -> 0;
            case FLAT, NOTHING -> Mover.NONE;
        };
        if (mover == null || makeover.atStart()) {
            makeOver(sector, plane, model.flat(plane), special);
        } else {
            mover.setMakeover(model.flat(plane), special);
        }
    }
}
