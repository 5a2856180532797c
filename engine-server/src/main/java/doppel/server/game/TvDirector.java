package doppel.server.game;

import doppel.common.state.Event;
import doppel.common.state.Seat;
import doppel.common.state.World;

/** Picks what a relay's viewers are shown, unless they choose for themselves. It runs at the relay, not in the room. */
public interface TvDirector {
    /** Hears of an announcement up to three seconds before the viewers do, if the relay's delay is that long. */
    default void foresee(Event event, int framesAhead) {}

    /**
     * Writes its choice into the viewers' world, in rows that the rules never use. It is called before each frame.
     *
     * @param viewers the one seat that they all share, in a slot beyond any room's
     */
    void direct(World world, Seat viewers);
}
