package doppel.common.doom.bots;

import doppel.common.doom.bots.route.Pathfinder;
import doppel.common.doom.bots.route.Point;
import doppel.common.doom.bots.route.Route;
import doppel.common.doom.world.DoomWorld;

/** A bot's progress along one route. */
final class RouteProgress {
    /** How a tic of walking went. */
    enum Outcome {
        UNDER_WAY,
        /** The next link is shut: by a door, a lift, or something that has moved since the route was found. */
        BARRED,
        /** The bot has got no further for a while. */
        STUCK,
        DONE
    }

    /** It sets off a moment after a door lets it, as a person would. A script of its run then survives a slower door. */
    private static final int LINGER_TICS = 4;

    private static final int SHORTCUT_WAYPOINTS = 5;
    private static final double SHORTCUT_RANGE = 200;
    private static final int SHORTCUT_TICS = 3;
    private static final int STUCK_TICS = 45;
    private static final double BRAKING_RANGE = 80;

    final Route route;
    private final DoomWorld doom;
    private final Pathfinder pathfinder;
    private final BotMovement movement;
    private final BotControls controls;
    private final FinalApproach arrival;

    /** The waypoint that it is heading for. */
    private int next;

    private int idleTics;
    private int lingerTics;
    private boolean roomToRun;

    RouteProgress(Route route, DoomWorld doom, Pathfinder pathfinder, BotMovement movement, BotControls controls) {
        this.route = route;
        this.doom = doom;
        this.pathfinder = pathfinder;
        this.movement = movement;
        this.controls = controls;
        arrival = new FinalApproach(route.goal(), point(route.waypoints().length - 1), doom, movement, controls);
    }

    int nextWaypoint() {
        return route.waypoints()[Math.min(next, route.waypoints().length - 1)];
    }

    int nextLink() {
        return route.links()[next];
    }

    /** Whether it cannot get back to the last waypoint that it reached, as after a fall. */
    boolean isAstray(BotBody self) {
        return !pathfinder.ground().isPassable(Point.of(self.body), point(Math.max(0, next - 1)), self.body.z());
    }

    /** Stays at the last waypoint that it reached. */
    void hold(BotBody self) {
        lingerTics = LINGER_TICS;
        stand(self);
    }

    private void stand(BotBody self) {
        idleTics = 0;
        movement.stopAt(self, point(Math.max(0, next - 1)));
        controls.face(point(next).minus(point(Math.max(0, next - 1))).angle());
    }

    Outcome step(BotBody self) {
        if (arrival.isMoot()) {
            return Outcome.DONE;
        }
        if (lingerTics > 0 && pathfinder.isOpenNow(nextLink(), self.body.z())) {
            lingerTics--;
            stand(self);
            return Outcome.UNDER_WAY;
        }
        if (lingerTics == 0) {
            advance(self);
        }
        if (next == route.waypoints().length) {
            return !route.arrives() || arrival.step(self) ? Outcome.DONE : Outcome.UNDER_WAY;
        }
        if (!roomToRun && !pathfinder.isOpenNow(nextLink(), self.body.z())) {
            return Outcome.BARRED;
        }
        boolean last = self.place().distance(point(route.waypoints().length - 1)) < BRAKING_RANGE;
        movement.go(self, point(next), roomToRun && !last ? BotControls.RUN : BotMovement.CAREFUL_SPEED);
        return ++idleTics > STUCK_TICS + 2 * self.delay() ? Outcome.STUCK : Outcome.UNDER_WAY;
    }

    private void advance(BotBody self) {
        int before = next;
        int end = route.waypoints().length;
        if (next < end
                && self.place().distance(point(next)) < BotMovement.REACHED
                && (roomToRun || pathfinder.isOpenNow(nextLink(), self.body.z()))) {
            next++;
        }
        if (next < end && (next != before || doom.tic() % SHORTCUT_TICS == 0)) {
            cutCorners(self);
        }
        idleTics = next == before ? idleTics : 0;
    }

    /** Skips to the furthest of the next few waypoints that it can run straight to. */
    private void cutCorners(BotBody self) {
        Point here = Point.of(self.body);
        roomToRun = false;
        for (int ahead = Math.min(next + SHORTCUT_WAYPOINTS, route.waypoints().length - 1); ahead >= next; ahead--) {
            if (here.distance(point(ahead)) < SHORTCUT_RANGE
                    && pathfinder.ground().isPlain(here, point(ahead))
                    && !movement.isBlocked(self, point(ahead).minus(here))) {
                next = ahead;
                roomToRun = true;
                return;
            }
        }
    }

    private Point point(int index) {
        return pathfinder.point(route.waypoints()[index]);
    }
}
