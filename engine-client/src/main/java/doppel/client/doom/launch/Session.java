package doppel.client.doom.launch;

import java.util.Optional;

/** One player's part in a live game: their client, and the server too when it runs in this process. */
public interface Session extends AutoCloseable {
    /** The server, when this player is the host or plays alone. */
    Optional<Host> host();

    /** Leaves the game, finishes recordings and stops the server if it is ours. */
    @Override
    void close();
}
