package doppel.client.doom.launch;

import doppel.client.connection.Client;
import doppel.common.game.ContentFile;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

/** One player's part in a live game: their client, and the server too when it runs in this process. */
public interface Session extends AutoCloseable {
    /** It predicts with a {@link doppel.common.doom.physics.PlayerPredictor}. The window updates it. */
    Client client();

    /** Gives the JPEG for this player's copy of each save. It must be asked only from within the client's update. */
    void illustrateWith(Supplier<byte[]> jpeg);

    /** Unless this says so, a guest keeps copies only of campaigns that they play in. */
    default void keepEveryCopyIf(BooleanSupplier wanted) {}

    /** The lines of the present map that this player has seen in this game, for the view to add to. */
    default BitSet exploredLines() {
        return new BitSet();
    }

    /** The server, while this player is the host or plays alone. That changes when a game moves to another host. */
    Optional<ListenServer> host();

    /** Where the last copy of a save that this game sent is kept. */
    Optional<Path> lastSave();

    /** For a guest: a way into the same room again, which runs off the window's thread. */
    default Optional<Function<Prompts, Session>> rejoining() {
        return Optional.empty();
    }

    /** Leaves the game, finishes recordings and stops the server if it is ours. */
    @Override
    void close();

    /** The game's files as the host listed them on the way in, when those that were lacking were offered. */
    default List<ContentFile> listedFiles() {
        return client().mirror().setting().content();
    }

    /** Asks the host which of the game's present files are lacking here and can be fetched. It waits for the answer. */
    default Optional<MissingFiles> missingFiles() {
        return Optional.empty();
    }
}
