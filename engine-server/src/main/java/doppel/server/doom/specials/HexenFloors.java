package doppel.server.doom.specials;

import doppel.common.doom.defs.specials.HexenSectorTypes;
import doppel.common.doom.defs.specials.LineAction;
import doppel.common.doom.defs.specials.SectorChange;
import doppel.common.doom.defs.specials.TargetHeight;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Plane;
import doppel.common.doom.world.Sector;
import doppel.common.math.Fixed;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Plans Hexen's pillars and stairs, each as several plain shifts. Each returns whether it began. */
final class HexenFloors {
    private final Level level;
    private final Floors floors;
    private final Heights heights;

    HexenFloors(Level level, Floors floors, Heights heights) {
        this.level = level;
        this.floors = floors;
        this.heights = heights;
    }

    boolean pillar(Sector sector, LineAction.Pillar pillar) {
        int floor = heights.floor(sector);
        int ceiling = heights.ceiling(sector);
        if (sector.isMoving() || pillar.opens() != (floor == ceiling)) {
            return false;
        }
        int floorGoal = pillar.floor() == 0 ? floor / 2 + ceiling / 2 : Heights.plus(floor, pillar.floor());
        int ceilingGoal = floorGoal;
        if (pillar.opens()) {
            floorGoal = pillar.floor() == 0
                    ? heights.target(TargetHeight.LOWEST_FLOOR, sector, Plane.FLOOR, Movers.DOWN, null)
                    : Heights.plus(floor, -pillar.floor());
            ceilingGoal = pillar.ceiling() == 0
                    ? heights.target(TargetHeight.HIGHEST_CEILING, sector, Plane.CEILING, Movers.UP, null)
                    : Heights.plus(ceiling, pillar.ceiling());
        }
        long floorWay = Math.abs((long) floorGoal - floor);
        long ceilingWay = Math.abs((long) ceilingGoal - ceiling);
        long longest = Math.max(1, Math.max(floorWay, ceilingWay));
        move(sector, false, floorGoal, pillar.speed() * floorWay / longest, pillar.crushes());
        move(sector, true, ceilingGoal, pillar.speed() * ceilingWay / longest, pillar.crushes());
        return true;
    }

    /** The stairs may fork. Every step has the flat of the first, and the two types come by turns. */
    boolean build(Sector first, LineAction.MarkedStairs stairs) {
        if (first.isMoving()) {
            return false;
        }
        int base = heights.floor(first);
        Set<Sector> seen = new HashSet<>(Set.of(first));
        List<Sector> steps = List.of(first);
        for (long number = 1; !steps.isEmpty(); number++) {
            int goal = Heights.plus(base, Fixed.saturate(number * stairs.step()));
            for (Sector step : steps) {
                long way = Math.abs((long) goal - heights.floor(step));
                move(
                        step,
                        false,
                        goal,
                        stairs.together()
                                ? stairs.speed() * way / Math.max(1, Math.abs((long) stairs.step()))
                                : stairs.speed(),
                        false);
            }
            int type = number % 2 == 1 ? HexenSectorTypes.SECOND_STEP : HexenSectorTypes.FIRST_STEP;
            steps = steps.stream()
                    .flatMap(level::neighbours)
                    .filter(next -> HexenSectorTypes.own(next.special()) == type
                            && next.floorFlat().equals(first.floorFlat()))
                    .filter(seen::add)
                    .toList();
        }
        return true;
    }

    private void move(Sector sector, boolean ceiling, int goal, long speed, boolean crushes) {
        int pace = Math.max(1, Fixed.saturate(speed));
        floors.shift(
                sector,
                new LineAction.Shift(ceiling, 0, TargetHeight.ZERO, goal, pace, crushes, SectorChange.NONE),
                null);
    }
}
