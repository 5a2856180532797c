package doppel.common.game;

import doppel.common.state.Change;
import doppel.common.state.Command;

/**
 * A game's guess at its own player's future, made with the same step that the server runs. It keeps its own copy of the
 * predicted state and never writes to the mirror. One is made for each new baseline.
 */
public interface Predictor extends Change.Listener {
    /** Drops the guess and takes the player's state from the mirror. */
    void reset();

    /**
     * Runs one command on the guess, at the tic that it is meant for.
     *
     * @param replay whether this command ran before, so that its effects have been shown already
     */
    void step(Command command, boolean replay);

    /** Called once the guess has been {@link #reset} and has caught up again, so that a jump can be smoothed. */
    default void reconciled() {}

    /** Digests the guess. When it differs from the server's outcome for the same command, that is a correction. */
    int fingerprint();

    /** Keeps derived indexes in step with the mirror. */
    @Override
    default void changed(Change change) {}
}
