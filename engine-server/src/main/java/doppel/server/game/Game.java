package doppel.server.game;

import doppel.common.game.ContentFile;
import doppel.common.state.Schema;
import doppel.common.state.World;
import java.util.List;

/** A game that rooms can run. It holds what never changes during play; all else is in the world. */
public interface Game {
    Schema schema();

    /** Fills a world, empty but for its seats, for a new game. */
    void start(World world);

    /**
     * Binds rules to a world that was just filled or loaded. This builds derived indexes and writes nothing, so that a
     * loaded world has the same future as the one that was saved.
     */
    Rules open(World world, Stage stage);

    /** The files that clients should find for art and sound. */
    default List<ContentFile> content() {
        return List.of();
    }
}
