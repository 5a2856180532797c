package doppel.cli.serve;

import doppel.cli.game.Opening;
import doppel.cli.process.Terminal;
import doppel.common.DoppelException;
import doppel.common.link.Address;
import doppel.common.link.Link;
import doppel.common.link.LocalLink;
import doppel.common.link.Network;
import doppel.server.admin.Console;
import doppel.server.admission.Bans;
import doppel.server.host.Server;
import doppel.server.host.ServerThread;
import doppel.server.room.Room;
import doppel.server.room.RoomSettings;
import doppel.server.room.Storage;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A server with one room, running on its own thread. No port is open until {@link #listen}. */
public final class LocalServer implements AutoCloseable {
    private final ExecutorService worker = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "worker");
        thread.setDaemon(true);
        return thread;
    });
    private final Server server;
    private final Room room;
    private final ServerThread thread;
    private final Console console;
    private @Nullable Network network;
    private volatile Network.@Nullable Listener listener;

    public LocalServer(Opening opening, RoomSettings settings, Storage storage, Terminal terminal) {
        server = new Server(new Bans(terminal.home().config().resolve("bans.txt")), worker);
        room = new Room(opening.game(), opening.save(), settings, storage, worker);
        server.add(room);
        thread = new ServerThread(server);
        console = new Console(
                server,
                worker,
                save -> Opening.of(save, terminal.home().library(), terminal::warn)
                        .game(),
                () -> thread.stop("the host has ended the game", false));
        thread.start();
    }

    /** Opens a port, and returns the address that it got. */
    public synchronized Address listen(Address address) {
        if (listener != null) {
            throw new DoppelException("the game is already open, at " + listener.address());
        }
        if (network == null) {
            network = new Network();
        }
        Network.Listener opened = network.listen(address, server::accept);
        listener = opened;
        return opened.address();
    }

    public Optional<Address> address() {
        return Optional.ofNullable(listener).map(Network.Listener::address);
    }

    /** A link for a player in this process. */
    public Link connect() {
        LocalLink.Pair ends = LocalLink.pair(System::nanoTime);
        server.accept(ends.server());
        return ends.client();
    }

    /** Does something with the room on the server's thread, and waits for it. */
    public <T> T withRoom(Function<Room, T> action) {
        try {
            return server.call(() -> action.apply(room)).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    public void change(Consumer<Room> action) {
        withRoom(changed -> {
            action.accept(changed);
            return changed;
        });
    }

    public Console console() {
        return console;
    }

    /** Asks the server to autosave and stop, and to tell the players why. */
    public void shutDown(String reason) {
        thread.stop(reason, true);
    }

    /** Waits until the server has stopped, and fails if nobody had asked it to. */
    public void awaitEnd() {
        if (!thread.ended().join()) {
            throw new DoppelException("the game has failed; see the log above");
        }
    }

    @Override
    public synchronized void close() {
        thread.stop("the host has ended the game", false);
        thread.ended().join();
        if (listener != null) {
            listener.close();
        }
        if (network != null) {
            network.close();
        }
        worker.shutdown();
    }
}
