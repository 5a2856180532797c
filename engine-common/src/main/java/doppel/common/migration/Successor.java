package doppel.common.migration;

import doppel.common.Internal;
import doppel.common.link.Link;
import doppel.common.wire.Migration;
import java.util.Optional;
import java.util.function.Supplier;

/** The means to become the host. The server's module provides them, since client and server do not know each other. */
@Internal
public interface Successor extends AutoCloseable {
    /** Opens a port that answers probes, if it is not open yet, and says how to reach it. */
    Migration.Volunteer standBy(Migration.Ask ask);

    /** Readies whatever hosting this world will need, so that taking over is quick. It must not block. */
    default void prepare(ReplicaCopy replica) {}

    /** False until a world has been prepared for, and while the game of the last one cannot be run here. */
    default boolean canHost() {
        return true;
    }

    /**
     * Hosts the game from a replica, and returns what connects this process's own player to it.
     *
     * @param former the host that was lost, which may yet turn out to be alive
     */
    Supplier<Link> takeOver(
            ReplicaCopy replica, Migration.Succession succession, Optional<Migration.Contact> former, Dialer dialer);

    /** Hands the game on, if it is hosted here, and closes the port. */
    @Override
    void close();
}
