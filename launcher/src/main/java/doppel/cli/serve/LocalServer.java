package doppel.cli.serve;

import doppel.cli.game.OpenedGame;
import doppel.cli.process.Home;
import doppel.cli.process.Terminal;
import doppel.common.DoppelException;
import doppel.common.link.Address;
import doppel.common.link.Link;
import doppel.common.migration.Dialer;
import doppel.common.migration.PinnedDialer;
import doppel.common.socket.Network;
import doppel.server.admin.Console;
import doppel.server.admission.Bans;
import doppel.server.game.RoomSettings;
import doppel.server.host.OpenRoom;
import doppel.server.host.Server;
import doppel.server.host.ServerThread;
import doppel.server.room.Room;
import doppel.server.room.Storage;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A server in this process, with its console. No port is open until {@link #listen}. */
public final class LocalServer implements AutoCloseable {
    private final Home home;
    private final ServerThread thread;
    private final Server server;
    private final Console console;
    private @Nullable Network network;
    private volatile @Nullable Endpoints endpoints;

    /** It has no room yet, and stops when the last that it is given has gone. */
    public LocalServer(Terminal terminal) {
        home = terminal.home();
        thread = new ServerThread(new Bans(home.config().resolve("bans.txt")));
        server = thread.server();
        console = consoleOf(thread, terminal, () -> thread.stop("the host has ended the game"));
        server.execute(() -> server.rooms().onClosed(room -> {
            if (server.rooms().all().isEmpty() && !server.rooms().haveFailed()) {
                thread.stop("the game is over");
            }
        }));
    }

    public LocalServer(OpenedGame opening, RoomSettings settings, Storage storage, Terminal terminal) {
        this(terminal);
        try {
            add(new Room(opening.game(), opening.save(), settings, storage, worker()));
        } catch (RuntimeException e) {
            thread.close();
            throw e;
        }
    }

    /** A console whose {@code load} finds a save's files on this machine. */
    public static Console consoleOf(ServerThread thread, Terminal terminal, Runnable quit) {
        return new Console(
                thread.server(),
                thread.worker(),
                save -> OpenedGame.of(save, terminal.home().library(), terminal::warn)
                        .game(),
                quit);
    }

    public ServerThread thread() {
        return thread;
    }

    Executor worker() {
        return thread.worker();
    }

    Server server() {
        return server;
    }

    OpenRoom add(Room room) {
        return thread.ask(() -> server.rooms().add(room));
    }

    /** Does something on the server's thread, and waits for it. */
    void run(Runnable task) {
        thread.ask(() -> {
            task.run();
            return task;
        });
    }

    private synchronized Network network() {
        if (network == null) {
            network = new Network();
        }
        return network;
    }

    /** Reaches the standbys of this server's rooms. It starts no network until it dials. */
    public Dialer dialer() {
        return contact -> new PinnedDialer(network()).dial(contact);
    }

    /** Lets a room's game outlive this server. Call it on the server's thread, or before the room is added. */
    public void allowMigration(Room room) {
        room.allowMigration(0, dialer(), server.bans()::lines);
    }

    public Listening listen(ReachOptions reach) {
        if (endpoints != null) {
            throw new DoppelException(
                    "the game is already open, at " + endpoints.listening().game());
        }
        Endpoints opened = new Endpoints(network(), thread, console, reach, home);
        endpoints = opened;
        return opened.listening();
    }

    public Optional<Address> address() {
        return Optional.ofNullable(endpoints).map(open -> open.listening().game());
    }

    /** A link for a player in this process. */
    public Link connect() {
        return thread.connect();
    }

    /** Does something with the first room on the server's thread, and waits for it. */
    public <T> T withRoom(Function<Room, T> action) {
        return thread.ask(
                () -> action.apply(server.room("").orElseThrow(() -> new DoppelException("no room is running"))));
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

    /** Asks the server to autosave, hand each game to a standby or else tell its players why it ends, and stop. */
    public void shutDown(String reason) {
        thread.shutDown(reason);
    }

    /** Waits until the server has stopped, and fails if its last room did. */
    void awaitEnd() {
        if (!thread.ended().join()) {
            throw new DoppelException("the game has failed; see the log above");
        }
    }

    @Override
    public void close() {
        thread.close();
        if (endpoints != null) {
            endpoints.close();
        }
        synchronized (this) {
            if (network != null) {
                network.close();
            }
        }
    }
}
