package doppel.server.embed;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.DoppelException;
import doppel.common.archive.SaveFolder;
import doppel.common.link.Address;
import doppel.common.link.Link;
import doppel.common.migration.PinnedDialer;
import doppel.common.migration.Standby;
import doppel.common.socket.ConnectionGate;
import doppel.common.socket.Network;
import doppel.common.state.World;
import doppel.common.web.Routes;
import doppel.common.web.WebServer;
import doppel.common.web.WebSockets;
import doppel.server.admin.Console;
import doppel.server.admission.Bans;
import doppel.server.game.Game;
import doppel.server.game.RoomSettings;
import doppel.server.host.Server;
import doppel.server.host.ServerThread;
import doppel.server.monitor.Monitor;
import doppel.server.page.ServerPage;
import doppel.server.room.Room;
import doppel.server.room.Storage;
import doppel.server.standby.StandbyHost;
import doppel.server.standby.StandbyPort;
import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One room of a game on a thread of its own. No port is open until one is asked for. Any thread but the game's own may
 * call it.
 */
public final class GameHost implements AutoCloseable {
    private final Network network = new Network();
    private final ConnectionGate gate = ConnectionGate.plain();
    private final ServerThread thread;
    private final Server server;
    private final Room room;
    private final Console console;

    /** Starts a new game with the usual settings, which keeps its saves in a folder. */
    public GameHost(Game game, Path saves) {
        this(game, saves, RoomSettings.DEFAULT);
    }

    /** Starts a new game, which keeps its saves in a folder. */
    public GameHost(Game game, Path saves, RoomSettings settings) {
        thread = new ServerThread(new Bans(null));
        server = thread.server();
        try {
            room = new Room(game, Optional.empty(), settings, storage(saves), thread.worker());
            thread.ask(() -> server.rooms().add(room));
        } catch (RuntimeException e) {
            thread.close();
            network.close();
            throw e;
        }
        console = new Console(server, thread.worker(), save -> game, () -> thread.stop("the host has ended the game"));
    }

    /**
     * What a client needs in order to take a game over when its host is lost.
     *
     * @param folder for its saves, and for its certificate if the host uses TLS
     * @param port where it would host; 0 takes a free one
     */
    public static Standby standby(Game game, Path folder, int port) {
        return (network, toHost) -> new StandbyHost(
                new StandbyPort(network, toHost, port, folder.resolve("certificate.pem")),
                setting -> game,
                storage(folder));
    }

    static Storage storage(Path saves) {
        return new Storage(new SaveFolder(saves), null);
    }

    /** Takes clients over TCP, on all interfaces if the host is empty. Returns the address, with the port that it got. */
    public Address listen(Address address) {
        return network.listen(address, gate, server::accept).address();
    }

    /** Takes browsers: serves the server's page, the game's own, and the WebSocket. */
    public Address listenHttp(Address address) {
        Routes routes = new Routes().links(WebSockets.PLAY, gate, server::accept);
        new Monitor(server, gate.limits()).addTo(routes);
        return WebServer.listen(network, address, gate, ServerPage.addTo(routes, server))
                .address();
    }

    /** A link for a player in this process. */
    public Link connect() {
        return thread.connect();
    }

    /** Lets the game outlive this host. The clients that stand by for it are sent every field. */
    public void allowMigration() {
        thread.ask(() -> room.allowMigration(0, new PinnedDialer(network), server.bans()::lines));
    }

    /** Whether a client is ready to take the game over, so that {@link #close} would not end it. */
    public boolean hasStandby() {
        return thread.ask(room::hasStandby);
    }

    /** Records a demo with every field, until it is finished, another is started or the host is closed. */
    public void startRecording(Path file) {
        thread.ask(() -> room.startRecording(file));
    }

    /** Ends the recording at once. The future ends when its file is finished, and fails if it had stopped early. */
    public CompletableFuture<Void> finishRecording() {
        return thread.ask(room::finishRecording);
    }

    /** Reads the world on the game's thread, between tics. */
    public <T> T inspect(Function<World, T> reader) {
        return thread.ask(() -> reader.apply(room.world()));
    }

    /**
     * Runs a line of the server's console, such as {@code save NAME}, {@code load NAME} or {@code pause}, and
     * returns its answer.
     *
     * @throws DoppelException if it is refused
     */
    public String command(String line) {
        try {
            return console.run(line).join().text();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Answers the console lines that come from a stream, on a thread that does not keep the process alive. */
    public void takeCommands(InputStream in, PrintStream out) {
        Stream<String> lines = new BufferedReader(new InputStreamReader(in, UTF_8)).lines();
        Thread reader = new Thread(
                () -> lines.filter(line -> !line.isBlank()).map(this::answer).forEach(out::println), "console");
        reader.setDaemon(true);
        reader.start();
    }

    private String answer(String line) {
        try {
            return command(line);
        } catch (DoppelException e) {
            return "error: " + e.getMessage();
        }
    }

    /** Hands the game to a standby if there is one, else ends it, and waits until its files are finished. */
    @Override
    public void close() {
        thread.shutDown("the host has left the game");
        thread.close();
        network.close();
    }
}
