package doppel.common.game;

import doppel.common.state.Change;
import doppel.common.state.Command;
import doppel.common.state.Seat;
import doppel.common.state.World;

/** Steers a player without a person: a bot or a script. It only reads the world, and one is made for each new world. */
public interface Pilot extends Change.Listener {
    /** The values of the next command, in a new array. */
    int[] steer();

    /** Tells of the command that the last values became, once it has been predicted. Only a client does so. */
    default void issued(Command command) {}

    /** Keeps derived indexes in step with the world. */
    @Override
    default void changed(Change change) {}

    /** Makes pilots. What must outlast a map, such as the place in a script, lives here. */
    interface Factory {
        /** Makes the pilot for a seat in a new world. */
        Pilot board(World world, Seat seat);
    }
}
