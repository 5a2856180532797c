package doppel.common.doom.bots.route;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.specials.LineAction;
import doppel.common.doom.defs.specials.LineSpecial;
import doppel.common.doom.defs.specials.Trigger;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One bot's knowledge of a map, and the routes that it finds with it. */
public final class Pathfinder {
    private static final int STOCKTAKING_TICS = 60 * Definitions.TICS_PER_SECOND;
    private static final int REQUEST_BUDGET = 1500;

    private final DoomWorld doom;
    private final PathSearch search;
    private final Graph graph;
    private final DoorsAndLifts machines;
    private final Terrain terrain;
    private final Ground ground;
    private final Goals goals;
    private int nextStocktakingTic = Integer.MIN_VALUE;

    /** Finishes the map's {@link GraphBuilder}, which on a large map takes a good part of a second. */
    public Pathfinder(DoomWorld doom) {
        this.doom = doom;
        search = GraphBuilder.finish(doom.level().geometry());
        graph = search.graph;
        machines = new DoorsAndLifts(doom);
        terrain = new Terrain(doom.level(), graph, machines);
        ground = new Ground(doom.level(), terrain);
        goals = new Goals(doom.level(), graph.waypoints, ground);
    }

    /** Whether setting a line off may open a way. */
    public static boolean opensNewWays(LineSpecial special) {
        LineAction action = special.action();
        boolean useless = action instanceof LineAction.Light
                || action instanceof LineAction.Crusher
                || action instanceof LineAction.Exit
                || (action instanceof LineAction.Door && !DoorsAndLifts.opens(action))
                || (action instanceof LineAction.Teleport && special.trigger() == Trigger.WALK);
        return special.players() && special.trigger() != Trigger.ALWAYS && !useless;
    }

    /** Whether it works a door or a lift that routes count on, so that there is seldom a reason to try it by itself. */
    public static boolean isRoutine(LineSpecial special) {
        return DoorsAndLifts.isMachine(special);
    }

    public Ground ground() {
        return ground;
    }

    public Goals goals() {
        return goals;
    }

    public Point point(int waypoint) {
        return graph.waypoints.point(waypoint);
    }

    public void setKeys(int keys) {
        machines.setKeys(keys);
    }

    /** The waypoint from which a body's routes start, if it is near any. */
    public OptionalInt start(Thing body) {
        Point place = Point.of(body);
        int[] near = graph.waypoints.near(place, graph.waypoints.spacing() + BoxSweep.BODY);
        return Arrays.stream(near)
                .filter(waypoint -> ground.isPassable(place, point(waypoint), body.z()))
                .boxed()
                .min(Comparator.comparing(waypoint -> isFarBelow(waypoint, body)))
                .map(OptionalInt::of)
                .orElseGet(() -> Arrays.stream(near).findFirst());
    }

    private boolean isFarBelow(int waypoint, Thing body) {
        return (long) body.z()
                        - doom.level().sector(graph.waypoints.sector(waypoint)).floor()
                > Fixed.of(Terrain.STEP);
    }

    /** The way to the goal whose worth most exceeds its distance. The budget is how many waypoints to search. */
    public @Nullable Route best(int start, List<Goal> choices, int budget) {
        takeStockIfDue();
        return choices.isEmpty() ? null : search.best(start, terrain, choices, budget);
    }

    /** The way to one goal, or as near to it as the budget allows. */
    public Route toward(int start, Goal goal, int budget) {
        takeStockIfDue();
        return search.toward(start, terrain, goal, budget);
    }

    /** Steers routes away from a waypoint for a while. */
    public void avoid(int waypoint) {
        terrain.obstruct(waypoint);
    }

    /** Whether feet at a height in fixed point can pass a link of a route as things stand. */
    public boolean isOpenNow(int link, int feet) {
        return link == Route.NO_LINK || terrain.isOpenNow(link, feet);
    }

    /** Whether a door or a floor along a link is on the move, or is about to be. */
    public boolean isChanging(int link) {
        return terrain.sectorsAlong(link)
                .anyMatch(sector -> doom.level().sector(sector).isMoving());
    }

    /** A door or a lift along a link that the bot could work. */
    public OptionalInt machineAlong(int link) {
        return terrain.sectorsAlong(link)
                .filter(sector -> machines.outlook(sector).needsWorking)
                .findFirst();
    }

    /** The way to a line that works a door or a lift, which does not lead through it. Without one, it is given up. */
    public @Nullable Route request(int start, int machine) {
        List<Goal> controls = machines.controls(machine).stream()
                .map(line -> goals.line(line, 0))
                .toList();
        machines.distrust(machine);
        Route route = best(start, controls, REQUEST_BUDGET);
        if (route != null) {
            machines.trust(machine);
        }
        return route;
    }

    /** Stops counting on a door or a lift for a while. */
    public void giveUp(int machine) {
        machines.distrust(machine);
    }

    /** Forgets where the bot was stuck, and notes what stands in the way for good. */
    private void takeStockIfDue() {
        if (doom.tic() < nextStocktakingTic) {
            return;
        }
        nextStocktakingTic = doom.tic() + STOCKTAKING_TICS;
        terrain.clearObstructions();
        doom.things().stream()
                .filter(thing -> thing.has(Flags.SOLID)
                        && !thing.isPlayer()
                        && !thing.def().isMonster())
                .forEach(thing -> Arrays.stream(
                                graph.waypoints.near(Point.of(thing), Fixed.toDouble(thing.radius()) + BoxSweep.SNUG))
                        .forEach(thing.has(Flags.SHOOTABLE) ? terrain::obstruct : terrain::block));
    }
}
