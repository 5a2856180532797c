package doppel.common.doom.world;

import doppel.common.Codes;
import doppel.common.doom.defs.Definitions;
import java.util.List;

/** How far a match has come while its map is being played. Add at the end. */
public enum Period {
    REGULAR,
    /** Waiting for enough players, and for them to be ready. */
    WARM_UP,
    /** The last {@link #COUNTDOWN_TICS} of the warm-up. Then the map starts afresh. */
    COUNTDOWN,
    /** A limit was reached with no leader, so the first to lead wins. */
    OVERTIME,
    /** A round is over, and the map is about to start afresh. */
    BREAK;

    public static final int COUNTDOWN_TICS = 5 * Definitions.TICS_PER_SECOND;

    static final Codes<Period> CODES = new Codes<>(List.of(values()), REGULAR);
}
