package doppel.common.doom.bots.route;

import static java.util.Objects.requireNonNull;

import doppel.common.doom.physics.IntHeap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds shortest ways through a graph. Its working arrays are as large as the graph, so bots take turns with them. */
final class PathSearch {
    private static final int UNREACHED = Integer.MAX_VALUE;

    final Graph graph;
    private final Waypoints waypoints;
    private final int[] costs;
    private final int[] parents;
    private final int[] links;
    private final boolean[] settled;
    private final IntList reached = new IntList();
    private final IntHeap frontier = new IntHeap();
    private final BitSet marked = new BitSet();
    private final Map<Integer, Goal> goalAt = new HashMap<>();

    PathSearch(Graph graph) {
        this.graph = graph;
        this.waypoints = graph.waypoints;
        costs = new int[waypoints.count()];
        parents = new int[waypoints.count()];
        links = new int[waypoints.count()];
        settled = new boolean[waypoints.count()];
        Arrays.fill(costs, UNREACHED);
    }

    /** The way to the goal whose worth most exceeds its distance, among those within so many waypoints. */
    synchronized @Nullable Route best(int start, Terrain terrain, List<Goal> goals, int budget) {
        double mostWorth = goals.stream().mapToDouble(Goal::worth).max().orElse(0);
        begin(start, goals);
        int best = -1;
        double bestScore = Double.POSITIVE_INFINITY;
        for (int left = budget; left > 0; left--) {
            int waypoint = settleNext(terrain, null);
            if (waypoint < 0 || costs[waypoint] - mostWorth >= bestScore) {
                break;
            }
            if (marked.get(waypoint) && costs[waypoint] - goalAt(waypoint).worth() < bestScore) {
                best = waypoint;
                bestScore = costs[waypoint] - goalAt(waypoint).worth();
            }
        }
        return best < 0 ? null : routeTo(best, goalAt(best), true);
    }

    /** The way to one goal, or as near to it as a search of so many waypoints gets. */
    synchronized Route toward(int start, Terrain terrain, Goal goal, int budget) {
        begin(start, List.of(goal));
        int nearest = start;
        for (int left = budget; left > 0; left--) {
            int waypoint = settleNext(terrain, goal.place());
            if (waypoint < 0) {
                break;
            }
            if (marked.get(waypoint)) {
                return routeTo(waypoint, goal, true);
            }
            if (distance(waypoint, goal.place()) < distance(nearest, goal.place())) {
                nearest = waypoint;
            }
        }
        return routeTo(nearest, goal, false);
    }

    private void begin(int start, List<Goal> goals) {
        for (int index = 0; index < reached.size(); index++) {
            costs[reached.get(index)] = UNREACHED;
            settled[reached.get(index)] = false;
        }
        reached.clear();
        frontier.clear();
        marked.clear();
        goalAt.clear();
        for (Goal goal : goals) {
            for (int waypoint : goal.waypoints()) {
                marked.set(waypoint);
                goalAt.merge(waypoint, goal, (one, other) -> other.worth() > one.worth() ? other : one);
            }
        }
        reach(start, 0, start, Route.NO_LINK, null);
    }

    private Goal goalAt(int waypoint) {
        return requireNonNull(goalAt.get(waypoint));
    }

    /** Takes the next waypoint whose cost is final and reaches out from it. Returns -1 when there is none. */
    private int settleNext(Terrain terrain, @Nullable Point aim) {
        while (!frontier.isEmpty()) {
            int from = frontier.take();
            if (!settled[from]) {
                settled[from] = true;
                for (int link = graph.firstLink(from); link < graph.firstLink(from + 1); link++) {
                    follow(from, link, terrain, aim);
                }
                return from;
            }
        }
        return -1;
    }

    private void follow(int from, int link, Terrain terrain, @Nullable Point aim) {
        int toll = terrain.toll(from, link);
        if (toll == Terrain.IMPASSABLE) {
            return;
        }
        int to = terrain.landing();
        if (!settled[to]) {
            long cost = (long) costs[from] + toll + distance(graph.target(link), waypoints.point(from));
            if (cost < Math.min(costs[to], UNREACHED / 2)) {
                reach(to, (int) cost, from, link, aim);
            }
        }
    }

    private void reach(int waypoint, int cost, int parent, int link, @Nullable Point aim) {
        if (costs[waypoint] == UNREACHED) {
            reached.add(waypoint);
        }
        costs[waypoint] = cost;
        parents[waypoint] = parent;
        links[waypoint] = link;
        // Overrating what is left gives a slightly longer way from a much smaller search.
        frontier.add(waypoint, aim == null ? cost : cost + distance(waypoint, aim) * 3 / 2);
    }

    private int distance(int waypoint, Point place) {
        double dx = waypoints.x(waypoint) - place.x();
        double dy = waypoints.y(waypoint) - place.y();
        return (int) Math.sqrt(dx * dx + dy * dy);
    }

    private Route routeTo(int end, Goal goal, boolean arrives) {
        int length = 1;
        for (int at = end; links[at] != Route.NO_LINK; at = parents[at]) {
            length++;
        }
        int[] stops = new int[length];
        int[] legs = new int[length];
        int at = end;
        for (int index = length - 1; index >= 0; index--) {
            legs[index] = links[at];
            // After a teleporter's link comes the far side, but a bot must walk to the near end of that link.
            stops[index] = index == 0 ? at : graph.target(links[at]);
            at = parents[at];
        }
        return new Route(goal, stops, legs, arrives);
    }
}
