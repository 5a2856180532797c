package doppel.server.doom.specials;

import doppel.common.doom.defs.specials.LineAction;
import doppel.common.doom.defs.specials.TargetHeight;
import doppel.common.doom.world.Dice;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Mover;
import doppel.common.doom.world.Mover.Ending;
import doppel.common.doom.world.Mover.Obstacle;
import doppel.common.doom.world.Mover.Voice;
import doppel.common.doom.world.Plane;
import doppel.common.doom.world.Sector;
import doppel.common.math.Fixed;
import org.jspecify.annotations.Nullable;

/** Plans the journeys of planes that go to and fro: lifts, elevators and crushers. Each returns whether it began. */
final class Lifts {
    private static final int CRUSHER_GAP = Fixed.of(8);

    private final Movers movers;
    private final Heights heights;
    private final Dice dice;

    Lifts(Movers movers, Heights heights, Dice dice) {
        this.movers = movers;
        this.heights = heights;
        this.dice = dice;
    }

    boolean lift(Sector sector, LineAction.Lift lift) {
        if (movers.isBusy(sector, Plane.FLOOR)) {
            return false;
        }
        int home = heights.floor(sector);
        int direction = lift.rises() ? Movers.UP : Movers.DOWN;
        int away = Heights.plus(heights.target(lift.target(), sector, Plane.FLOOR, direction, null), lift.offset());
        Mover mover = movers.claim(sector, Plane.FLOOR)
                .between(lift.rises() ? home : Math.min(home, away), lift.rises() ? Math.max(home, away) : home)
                .paced(lift.speed(), lift.waitTics())
                .behaving(lift.rises() ? Ending.BOTTOM : Ending.TOP, Obstacle.REVERSE, Voice.LIFT);
        movers.setOff(mover, direction);
        return true;
    }

    boolean perpetual(Sector sector, LineAction.PerpetualLift lift) {
        Mover moving = movers.on(sector, Plane.FLOOR);
        if (movers.isBusy(sector, Plane.FLOOR)) {
            return moving != null && movers.resume(moving);
        }
        int top = Math.max(heights.floor(sector), floorTarget(TargetHeight.HIGHEST_FLOOR, sector));
        Mover mover = movers.claim(sector, Plane.FLOOR)
                .between(
                        Math.min(
                                heights.floor(sector),
                                Heights.plus(floorTarget(TargetHeight.LOWEST_FLOOR, sector), lift.lip())),
                        top)
                .paced(lift.speed(), lift.waitTics())
                .behaving(Ending.NEVER, Obstacle.REVERSE, Voice.LIFT);
        movers.setOff(mover, dice.below(2) == 0 ? Movers.UP : Movers.DOWN);
        return true;
    }

    /** Its ends are swapped, so that each lies the other way and is reached at once. */
    boolean toggle(Sector sector) {
        Mover moving = movers.on(sector, Plane.FLOOR);
        if (movers.isBusy(sector, Plane.FLOOR)) {
            return moving != null && movers.resume(moving);
        }
        Mover mover = movers.claim(sector, Plane.FLOOR)
                .between(heights.ceiling(sector), heights.floor(sector))
                .paced(Fixed.ONE, 0)
                .behaving(Ending.PAUSES, Obstacle.CRUSH, Voice.SILENT);
        movers.setOff(mover, Movers.DOWN);
        return true;
    }

    boolean crusher(Sector sector, LineAction.Crusher crusher) {
        Mover moving = movers.on(sector, Plane.CEILING);
        if (movers.isBusy(sector, Plane.CEILING)) {
            return moving != null && movers.resume(moving);
        }
        Voice voice = switch (crusher.noise()) {
            case GRINDS -> Voice.CEILING;
            case CLUNKS -> Voice.CLUNK;
            case NONE -> Voice.SILENT;
        };
        Mover mover = movers.claim(sector, Plane.CEILING)
                .between(heights.floor(sector) + CRUSHER_GAP + crusher.extraGap(), heights.ceiling(sector))
                .paced(crusher.speed(), 0)
                .rising(crusher.upSpeed())
                .behaving(
                        crusher.once() ? Ending.TOP : Ending.NEVER,
                        crusher.slowsDown() ? Obstacle.CRUSH_SLOWLY : Obstacle.CRUSH,
                        voice);
        movers.setOff(mover, Movers.DOWN);
        return true;
    }

    /** Stopping a floor always counts as having worked, as in Boom. */
    boolean stop(Sector sector, LineAction.Stop stop) {
        Mover moving = movers.on(sector, stop.ceiling() ? Plane.CEILING : Plane.FLOOR);
        boolean stoppable = moving != null && (moving.ending() == Ending.NEVER || moving.voice() == Voice.LIFT);
        if (moving == null || !stoppable || moving.isPaused()) {
            return !stop.ceiling();
        }
        movers.pause(moving);
        return true;
    }

    boolean elevator(Sector sector, LineAction.Elevator elevator, @Nullable Line line) {
        if (movers.isBusy(sector, Plane.FLOOR) || movers.isBusy(sector, Plane.CEILING)) {
            return false;
        }
        int rise = heights.target(elevator.target(), sector, Plane.FLOOR, elevator.direction(), line)
                + elevator.offset()
                - heights.floor(sector);
        for (Plane plane : Plane.values()) {
            int goal = heights.of(sector, plane) + rise;
            Mover mover = movers.claim(sector, plane)
                    .between(goal, goal)
                    .paced(elevator.speed(), 0)
                    .behaving(Ending.FIRST, Obstacle.WAIT, plane == Plane.FLOOR ? Voice.FLOOR : Voice.SILENT);
            movers.setOff(mover, rise > 0 ? Movers.UP : Movers.DOWN);
        }
        return true;
    }

    private int floorTarget(TargetHeight target, Sector sector) {
        return heights.target(target, sector, Plane.FLOOR, Movers.DOWN, null);
    }
}
