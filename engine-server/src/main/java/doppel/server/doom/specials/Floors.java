package doppel.server.doom.specials;

import doppel.common.doom.defs.Quirk;
import doppel.common.doom.defs.specials.LineAction;
import doppel.common.doom.defs.specials.SectorChange;
import doppel.common.doom.defs.specials.TargetHeight;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Mover;
import doppel.common.doom.world.Mover.Ending;
import doppel.common.doom.world.Mover.Obstacle;
import doppel.common.doom.world.Mover.Voice;
import doppel.common.doom.world.Plane;
import doppel.common.doom.world.Sector;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plans the journeys of planes that move once: floors, ceilings, stairs and donuts. Each returns whether it began. */
final class Floors {
    private final Level level;
    private final Match match;
    private final Movers movers;
    private final Heights heights;

    Floors(Level level, Match match, Movers movers, Heights heights) {
        this.level = level;
        this.match = match;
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
        int direction =
                shift.direction() != 0 ? shift.direction() : goal < heights.of(sector, plane) ? Movers.DOWN : Movers.UP;
        Mover mover = send(sector, plane, goal, direction * shift.speed(), shift.crushes());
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
                .between(heights.floor(sector), heights.reachable(sector, Plane.FLOOR, goal, Movers.UP))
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

    /** In Doom the search for the next staircase goes on from the number of the last step, and so may pass some by. */
    boolean build(List<Sector> firsts, LineAction.Stairs stairs) {
        boolean began = false;
        int passed = -1;
        for (Sector first : firsts) {
            if (first.slot() > passed && isIdle(first) && !(stairs.alternates() && isStillBuilding(first, stairs))) {
                Sector last = build(first, stairs);
                passed = match.has(Quirk.DOOM_STAIRS) ? last.slot() : passed;
                began = true;
            }
        }
        return began;
    }

    /** Each next step is behind the lowest-numbered line that faces into the last, and has the same flat. Returns the last. */
    private Sector build(Sector first, LineAction.Stairs stairs) {
        int velocity = Integer.signum(stairs.step()) * stairs.speed();
        int goal = heights.floor(first);
        Sector step = first;
        while (true) {
            goal = Heights.plus(goal, stairs.step());
            send(step, Plane.FLOOR, goal, velocity, stairs.crushes());
            List<Sector> behind = stepsBehind(step, stairs).toList();
            int busy = (int) behind.stream().takeWhile(next -> !isIdle(next)).count();
            if (busy == behind.size()) {
                return step;
            }
            for (int skipped = 0; skipped < busy && match.has(Quirk.BUSY_STEPS_COUNT); skipped++) {
                goal = Heights.plus(goal, stairs.step());
            }
            step = behind.get(busy);
        }
    }

    /** Stairs that alternate wait for their last step, or they would turn round only in part. */
    private boolean isStillBuilding(Sector first, LineAction.Stairs stairs) {
        Set<Sector> seen = new HashSet<>(Set.of(first));
        Sector step = first;
        while (step != null && isIdle(step)) {
            step = stepsBehind(step, stairs).filter(seen::add).findFirst().orElse(null);
        }
        return step != null;
    }

    private Stream<Sector> stepsBehind(Sector step, LineAction.Stairs stairs) {
        return level.border(step).stream()
                .filter(line -> line.frontSector().equals(step))
                .flatMap(line -> Stream.ofNullable(line.seenThrough()))
                .filter(behind -> stairs.anyFlat() || behind.floorFlat().equals(step.floorFlat()));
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
        int end = heights.reachable(sector, plane, goal, Integer.signum(velocity));
        Mover mover = movers.claim(sector, plane)
                .between(end, end)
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
