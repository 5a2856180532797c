package doppel.server.doom.plugin;

/** What Doppel does and shows for a mode. With none, each plays alone and frags are the score. */
public enum Trait {
    /** Players are allies, maps follow the story, and survivors take what they hold to the next. */
    CAMPAIGN,
    /** Red plays against blue. */
    TEAMS,
    /** Each team has a flag, and the score is of points. It needs {@link #TEAMS}. */
    FLAGS,
    /** A player who has lost the {@code lives} of the options is out until the map starts again. */
    LIVES,
    /** Scores last from round to round, and are of points. */
    ROUNDS,
    /** The score is of points, which the mode gives. */
    POINTS
}
