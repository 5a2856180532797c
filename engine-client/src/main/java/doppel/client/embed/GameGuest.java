package doppel.client.embed;

import doppel.client.connection.Client;
import doppel.client.connection.ClientGame;
import doppel.client.connection.Login;
import doppel.common.link.Address;
import doppel.common.link.Link;
import doppel.common.migration.Dialer;
import doppel.common.migration.Standby;
import doppel.common.socket.Network;
import doppel.common.wire.Migration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * A {@link Client} with a network of its own. It finds its game again when the link or the host is lost. Use it from
 * one thread.
 */
public final class GameGuest implements AutoCloseable {
    private static final long UPDATE_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

    private final Network network = new Network();
    private final Dialer dialer = Dialer.over(network, Optional.empty());
    private final Link link;
    private final Client client;

    /** Joins a server. This returns at once; a failure shows in the client's state. */
    public GameGuest(Address server, Login login, ClientGame game) {
        this(server, "", login, game);
    }

    /** The same, but nothing is sent to a server whose certificate has another pin. An empty pin accepts any. */
    public GameGuest(Address server, String pin, Login login, ClientGame game) {
        Migration.Contact home = new Migration.Contact(server.host(), server.port(), pin);
        link = dialer.dial(home);
        client = new Client(link, login, game);
        client.followGame(home, dialer);
    }

    /** Joins a host in this process, by the link that it gave. */
    public GameGuest(Link toHost, Login login, ClientGame game) {
        link = toHost;
        client = new Client(link, login, game);
        client.followGame(null, dialer);
    }

    /** Nothing happens until it is updated: by a window's own loop, or by {@link #runUntil}. */
    public Client client() {
        return client;
    }

    /** Makes this player willing to take the game over. */
    public void offerToHost(Standby standby) {
        client.offerToHost(standby.beside(link));
    }

    /** Updates the client by the real clock, until something is true, the game is over or the thread is interrupted. */
    public void runUntil(BooleanSupplier done) {
        while (!client.state().isOver()
                && !done.getAsBoolean()
                && !Thread.currentThread().isInterrupted()) {
            client.update(System.nanoTime());
            LockSupport.parkNanos(UPDATE_NANOS);
        }
    }

    @Override
    public void close() {
        client.close();
        network.close();
    }
}
