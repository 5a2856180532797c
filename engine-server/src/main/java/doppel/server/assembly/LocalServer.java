package doppel.server.assembly;

import doppel.common.DoppelException;
import doppel.common.game.Setting;
import doppel.common.link.Link;
import doppel.common.link.LocalLink;
import doppel.common.socket.Network;
import doppel.common.wire.Migration;
import doppel.server.admin.Console;
import doppel.server.admission.Bans;
import doppel.server.game.Game;
import doppel.server.host.OpenRoom;
import doppel.server.host.ReturnHandler;
import doppel.server.host.Server;
import doppel.server.host.ServerThread;
import doppel.server.room.Room;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A whole server in this process, be it dedicated, behind a window, embedded or a standby's. It starts with no room and
 * no port. Any thread but the server's own may call it.
 */
public final class LocalServer implements AutoCloseable {
    private final ServerThread thread;
    private final Server server;
    private final Console console;

    private final Endpoints endpoints;
    private @Nullable Network network;
    private boolean closed;

    /** @param games opens the game with this machine's copies of the files that a save needs */
    public LocalServer(Bans bans, Function<Setting, Game> games) {
        thread = new ServerThread(bans);
        server = thread.server();

        console = new Console(server, games, thread::end);
        endpoints = new Endpoints(server, console, this::network);
        server.profile().setDialer(endpoints.dialer());
        server.execute(() -> server.requests().serve(Migration.Return.class, new ReturnHandler(server, games)::open));
    }

    public ServerThread thread() {
        return thread;
    }

    public Server server() {
        return server;
    }

    public Executor worker() {
        return server.worker();
    }

    public Console console() {
        return console;
    }

    public Endpoints endpoints() {
        return endpoints;
    }

    public OpenRoom add(Room room) {
        return server.ask(() -> server.rooms().add(room));
    }

    /** Does something on the server's thread, and waits for it. */
    public void run(Runnable task) {
        server.ask(() -> {
            task.run();
            return task;
        });
    }

    /** A link for a player in this process. */
    public Link connect() {
        LocalLink.Pair ends = LocalLink.pair(System::nanoTime);
        server.accept(ends.server());
        return ends.client();
    }

    /** A game for one player never starts it. */
    private synchronized Network network() {
        if (closed) {
            throw new DoppelException("the server has stopped");
        }
        if (network == null) {
            network = new Network();
        }
        return network;
    }

    /** Autosaves each game and hands it to a standby, or else ends it. Returns once its files are finished. */
    public void leave() {
        thread.shutDown("the host has left the game");
        close();
    }

    /** Ends any game that still runs, with no autosave. */
    @Override
    public void close() {
        thread.close();
        endpoints.close();
        synchronized (this) {
            closed = true;
            if (network != null) {
                network.close();
            }
        }
    }
}
