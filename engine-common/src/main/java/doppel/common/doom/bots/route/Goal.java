package doppel.common.doom.bots.route;

/**
 * Something to go to.
 *
 * @param subject a reference to the thing, or the number of the line
 * @param worth how much further a bot would walk for this than for a goal worth nothing
 * @param waypoints those from which it is within reach
 */
public record Goal(Kind kind, int subject, Point place, double worth, int[] waypoints) {
    /** What to do on arrival. */
    public enum Kind {
        /** Walk onto it. */
        ITEM,
        /** Walk onto a place, where a flag is or belongs. */
        SPOT,
        /** Use, cross or shoot it. */
        LINE,
        /** Nothing: being near is enough. */
        PLACE
    }
}
