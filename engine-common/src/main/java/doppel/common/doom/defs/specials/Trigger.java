package doppel.common.doom.defs.specials;

/** What sets a line's special off. */
public enum Trigger {
    /** Walking over the line. */
    WALK,
    /** Using the line, which acts on the sectors with its tag. */
    SWITCH,
    /** A bullet or a punch. */
    GUN,
    /** Using the line, which acts on the sector behind it. */
    DOOR,
    /** Bumping into the line, or for a missile passing it. Only Hexen's lines have this. */
    TOUCH,
    /** Nothing: it works from the start of the map. */
    ALWAYS
}
