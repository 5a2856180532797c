package doppel.common.doom.bots.route;

/**
 * The way to a goal.
 *
 * @param links the link that leads to each waypoint, and none for the first
 * @param arrives false if it only leads as near to the goal as the search got
 */
public record Route(Goal goal, int[] waypoints, int[] links, boolean arrives) {
    public static final int NO_LINK = -1;
}
