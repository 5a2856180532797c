package doppel.server.tv;

import doppel.common.state.Event;
import doppel.common.state.World;

/** Picks what a relay's viewers are shown, unless they choose for themselves. A game supplies it. */
public interface TvDirector {
    /** How long before it is shown that an event is foreseen, if the relay's delay allows. */
    int FORESIGHT_SECONDS = 3;

    TvDirector NONE = world -> {};

    /** Hears of an announcement that viewers will see after so many more frames. */
    default void foresee(Event event, int framesAhead) {}

    /**
     * Writes its choice into the world, in rows that belong to {@link Tv#SEAT} and that the game itself never touches.
     * It is called before each frame.
     */
    void direct(World world);
}
