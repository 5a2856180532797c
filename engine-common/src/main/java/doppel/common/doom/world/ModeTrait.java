package doppel.common.doom.world;

/** What the HUD, bots and tools ask of a mode, so that they can play one that they have never heard of. Add at the end. */
public enum ModeTrait {
    /** Maps follow the story, and survivors take what they hold to the next. */
    CAMPAIGN,
    /** Players are enemies, unless they share a team. */
    RIVALS,
    /** Players are ranked by frags, not by monsters killed. */
    FRAGS,
    /** Players are on the red or the blue team, and each team has a score. */
    TEAMS,
    /** Each team has a {@link TeamFlag}, and scores by bringing the other's home. */
    FLAGS,
    /** A player who has lost all their lives is out until the map starts again. */
    LIVES,
    /** A match is a series of rounds, and the score counts those won. */
    ROUNDS,
    /** The score is of points that the mode gives, and not of frags. */
    POINTS;

    int bit() {
        return 1 << ordinal();
    }
}
