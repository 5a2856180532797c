package doppel.server.game;

import doppel.common.Internal;
import doppel.common.game.ContentFile;
import doppel.common.game.Pilot;
import doppel.common.state.Schema;
import doppel.common.state.World;
import java.util.List;
import java.util.Optional;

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

    /**
     * Whether its rooms may run at the same time, on several threads. That needs rules which share nothing that changes
     * with other rooms. A room's rules are still called one at a time.
     */
    default boolean isThreadSafe() {
        return false;
    }

    /** When a room starts this game, unless its host says otherwise. */
    default Quorum quorum() {
        return Quorum.OPEN;
    }

    /** The largest message that a player may send, up to 64 MiB; 0 for a game that takes none. */
    default int maxMessageBytes() {
        return 1 << 20;
    }

    /** The mind of a bot that fills an empty place; they are numbered from 1. By default it stands still. */
    default Pilot.Factory bot(int number) {
        return (world, seat) -> () -> new int[schema().command().size()];
    }

    /** A new director for a broadcast of this game. By default it chooses nothing. */
    default TvDirector director() {
        return (world, viewers) -> {};
    }

    /** The files that clients should find for art and sound. */
    default List<ContentFile> content() {
        return List.of();
    }

    /**
     * A new world that holds a map as it is in its file, before any play. A client that makes the same one is sent only
     * the difference.
     */
    default Optional<World> origin(String map) {
        return Optional.empty();
    }

    /** A picture of a world for its save: pixels as 0xRRGGBB, row by row. It is drawn from a copy, on another thread. */
    default Optional<int[]> sketch(World world, int width, int height) {
        return Optional.empty();
    }

    /**
     * The game to run a world which this one has just filled for a new map, if that map draws on other
     * {@linkplain #content() files}.
     */
    default Optional<Game> forWorld(World world) {
        return Optional.empty();
    }

    /** This game, which was opened for a save's files, with whatever was added to the one that the room has run so far. */
    default Optional<Game> withRulesOf(Game running) {
        return Optional.empty();
    }

    /** Throws a {@code DoppelException} if {@link #open} would refuse a world of this mode. */
    @Internal
    default void requireMode(String mode) {}

    /** This game without what would tell the outside world of play that is only made up. */
    @Internal
    default Game forRehearsal() {
        return this;
    }
}
