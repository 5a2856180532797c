package doppel.common.doom.bots;

import doppel.common.doom.bots.route.Goal;
import doppel.common.doom.bots.route.Pathfinder;
import doppel.common.doom.bots.route.Point;
import doppel.common.doom.bots.route.Route;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.world.DoomWorld;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Takes a bot from goal to goal. It goes aside to work a door or a lift in the way, waits for it, and gets unstuck. */
final class RouteFollower {
    private static final int MAX_WAIT_TICS = 20 * Definitions.TICS_PER_SECOND;
    private static final int MAX_SETBACKS = 6;
    private static final int MAX_TRIES_AT_A_MACHINE = 3;
    private static final int WRIGGLE_TICS = 10;

    /** Between searches, so that a bot with nowhere to go does not search every tic. */
    private static final int MIN_PLAN_TICS = 8;

    /** Plans go stale: enemies move, and items are taken and dropped. */
    private static final int RETHINK_TICS = 15 * Definitions.TICS_PER_SECOND;

    /** A flag's carrier does not wait. */
    private static final int CHASE_TICS = 2 * Definitions.TICS_PER_SECOND;

    private final DoomWorld doom;
    private final Pathfinder pathfinder;
    private final GoalChooser chooser;
    private final BotMovement movement;
    private final BotControls controls;
    private final Random random;
    private final Map<Integer, Integer> triesByMachine = new HashMap<>();
    private @Nullable Goal goal;
    private @Nullable RouteProgress progress;

    /** The door or lift that it has gone aside to work. */
    private OptionalInt request = OptionalInt.empty();

    private int setbacks;
    private int waitedTics;
    private int pauseTics;
    private Point wriggle = Point.ZERO;
    private int plannedTic = -MIN_PLAN_TICS;

    RouteFollower(
            DoomWorld doom,
            Pathfinder pathfinder,
            GoalChooser chooser,
            BotMovement movement,
            BotControls controls,
            Random random) {
        this.doom = doom;
        this.pathfinder = pathfinder;
        this.chooser = chooser;
        this.movement = movement;
        this.controls = controls;
        this.random = random;
    }

    /** What the goal in hand is worth, if it is an item or a flag. */
    double urgency() {
        return goal != null && (goal.kind() == Goal.Kind.ITEM || goal.kind() == Goal.Kind.SPOT) ? goal.worth() : 0;
    }

    /** Keeps the goal, but finds the way anew: the bot has been somewhere else. */
    void reroute() {
        progress = null;
    }

    /** Drops the goal, which may be chosen again. */
    void rethink() {
        goal = null;
        progress = null;
    }

    void travel(BotBody self) {
        if (pauseTics > 0) {
            pauseTics--;
            controls.move(wriggle);
            return;
        }
        int freshTics = doom.flags().count() > 0 ? CHASE_TICS : RETHINK_TICS;
        if (chooser.hasNews()
                || (goal != null && goal.kind() == Goal.Kind.PLACE && doom.tic() - plannedTic > freshTics)) {
            rethink();
        }
        if (request.isPresent() && doom.level().sector(request.getAsInt()).isMoving()) {
            // Someone has worked it meanwhile, and a second press would shut a door again.
            request = OptionalInt.empty();
            reroute();
        }
        RouteProgress current = progress != null ? progress : plan(self);
        if (current == null) {
            return;
        }
        RouteProgress.Outcome outcome = current.step(self);
        waitedTics = outcome == RouteProgress.Outcome.BARRED ? waitedTics + 1 : 0;
        switch (outcome) {
            case UNDER_WAY -> {}
            case BARRED -> overcome(self, current);
            case STUCK -> {
                startWriggling();
                setBack(current);
            }
            case DONE -> arrive(self, current);
        }
    }

    private @Nullable RouteProgress plan(BotBody self) {
        if (doom.tic() - plannedTic < MIN_PLAN_TICS) {
            return null;
        }
        plannedTic = doom.tic();
        OptionalInt start = pathfinder.start(self.body);
        if (start.isEmpty()) {
            startWriggling();
            return null;
        }
        Route route = goal == null ? null : chooser.resume(goal, start.getAsInt());
        if (route == null) {
            finishGoal();
            route = chooser.next(self, start.getAsInt());
            goal = route.goal();
        }
        return begin(route, OptionalInt.empty());
    }

    private RouteProgress begin(Route route, OptionalInt machine) {
        request = machine;
        progress = new RouteProgress(route, doom, pathfinder, movement, controls);
        return progress;
    }

    private void arrive(BotBody self, RouteProgress done) {
        progress = null;
        if (done.route.goal().kind() == Goal.Kind.LINE) {
            // Until the mirror shows what the line did, a new route would be the old one.
            pause(2 + self.delay(), Point.ZERO);
        }
        if (request.isEmpty()) {
            finishGoal();
        }
    }

    private void finishGoal() {
        if (goal != null) {
            chooser.finish(goal);
        }
        rethink();
        setbacks = 0;
        triesByMachine.clear();
    }

    private void overcome(BotBody self, RouteProgress barred) {
        if (barred.isAstray(self)) {
            progress = null;
            countSetback();
            return;
        }
        if (pathfinder.isChanging(barred.nextLink()) && waitedTics < MAX_WAIT_TICS) {
            barred.hold(self);
            return;
        }
        OptionalInt machine = pathfinder.machineAlong(barred.nextLink());
        OptionalInt start = pathfinder.start(self.body);
        progress = null;
        waitedTics = 0;
        if (machine.isEmpty() || start.isEmpty()) {
            setBack(barred);
        } else if (triesByMachine.merge(machine.getAsInt(), 1, Integer::sum) > MAX_TRIES_AT_A_MACHINE) {
            pathfinder.giveUp(machine.getAsInt());
        } else {
            Route route = pathfinder.request(start.getAsInt(), machine.getAsInt());
            if (route != null) {
                begin(route, machine);
            }
        }
    }

    private void setBack(RouteProgress failed) {
        progress = null;
        pathfinder.avoid(failed.nextWaypoint());
        countSetback();
    }

    private void countSetback() {
        if (++setbacks >= MAX_SETBACKS) {
            finishGoal();
        }
    }

    private void startWriggling() {
        pause(WRIGGLE_TICS, Point.along(random.nextInt()).times(BotControls.RUN / 3));
    }

    private void pause(int tics, Point velocity) {
        pauseTics = tics;
        wriggle = velocity;
    }
}
