package doppel.server.embed;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.DoppelException;
import doppel.common.archive.SaveFolder;
import doppel.common.link.Address;
import doppel.common.link.Link;
import doppel.common.lobby.LobbyUrl;
import doppel.common.migration.Standby;
import doppel.common.socket.Certificate;
import doppel.common.socket.ConnectionGate;
import doppel.common.state.World;
import doppel.server.admin.Console;
import doppel.server.admission.Bans;
import doppel.server.assembly.LocalServer;
import doppel.server.assembly.ReachSettings;
import doppel.server.files.DownloadHandler;
import doppel.server.game.Game;
import doppel.server.game.RoomSettings;
import doppel.server.host.OpenRoom;
import doppel.server.host.Server;
import doppel.server.room.Room;
import doppel.server.running.Storage;
import doppel.server.standby.DemoPlan;
import doppel.server.standby.StandbyHost;
import doppel.server.standby.StandbyPort;
import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/**
 * One room of a game on a thread of its own. No port is open until one is asked for. Any thread but the game's own may
 * call it.
 */
public final class GameHost implements AutoCloseable {
    private final LocalServer local;
    private final OpenRoom entry;
    private final Room room;

    /** Starts a new game with the usual settings, which keeps its saves in a folder. */
    public GameHost(Game game, Path saves) {
        this(game, saves, RoomSettings.DEFAULT);
    }

    /** Starts a new game, which keeps its saves in a folder. */
    public GameHost(Game game, Path saves, RoomSettings settings) {
        local = new LocalServer(new Bans(null), setting -> game);
        try {
            room = new Room(game, Optional.empty(), settings, storage(saves), local.worker());
            entry = local.add(room);
        } catch (RuntimeException e) {
            local.close();
            throw e;
        }
    }

    /**
     * What a client needs in order to take a game over when its host is lost.
     *
     * @param folder for its saves, and for its certificate if the host uses TLS
     * @param port where it would host; 0 takes a free one
     */
    public static Standby standby(Game game, Path folder, int port) {
        ReachSettings reach = new ReachSettings(
                "",
                ConnectionGate.plain(),
                new Address("", port),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                ReachSettings.Downloads.NONE,
                key -> false);
        StandbyPort.Means means = new StandbyPort.Means(reach, folder.resolve("certificate.pem"), DemoPlan.NONE);
        return toHost ->
                new StandbyHost(new StandbyPort(toHost, means, setting -> game), setting -> game, storage(folder));
    }

    static Storage storage(Path saves) {
        return new Storage(new SaveFolder(saves), null);
    }

    /**
     * Takes only TLS, on every port. Call it before the first is opened.
     *
     * @param file holds a certificate's chain and its key, as PEM; if it is missing, a self-signed one is made there
     * @return the pin by which clients know the certificate
     */
    public String useTls(Path file) {
        local.endpoints().setGate(ConnectionGate.tls(Certificate.own(file)));
        return local.endpoints().pin();
    }

    /** Takes clients over TCP, on all interfaces if the host is empty. Returns the address, with the port that it got. */
    public Address listen(Address address) {
        return local.endpoints().listen(address);
    }

    /** Takes browsers: serves the server's page, the game's own, and the WebSocket. */
    public Address listenHttp(Address address) {
        return local.endpoints().listenHttp(new ReachSettings.Http(address, List.of(), Optional.empty()));
    }

    /** Says what listings call this server. */
    public void setName(String name) {
        local.server().setName(name);
    }

    /** Answers searches of the local network, after {@link #listen}. Returns the UDP port; 0 takes a free one. */
    public int answerLan(int port) {
        return local.endpoints().answerLan(port);
    }

    /** Keeps the room listed at a lobby, after {@link #listen}, and takes players through its relay. */
    public void advertise(String lobbyUrl) {
        local.endpoints().advertise(new ReachSettings.Listing(LobbyUrl.parse(lobbyUrl), "", 0, true));
    }

    /** The code that stands for the room in listings. A lobby that has given it out already assigns another. */
    public String code() {
        return local.server().ask(entry::code);
    }

    /** Hands out those files of {@link Game#content} that are in a folder and are not base data. */
    public void offerDownloads(Path folder) {
        local.endpoints()
                .offer(new ReachSettings.Downloads(
                        file -> Optional.of(folder.resolve(file.name()))
                                .filter(path -> !file.base() && Files.isRegularFile(path)),
                        DownloadHandler.USUAL_BYTES_PER_SECOND));
    }

    /** A link for a player in this process. */
    public Link connect() {
        return local.connect();
    }

    /** Lets the game outlive this host. The clients that stand by for it are sent every field. */
    public void allowMigration() {
        local.run(room.migration()::allow);
    }

    /** Whether a client is ready to take the game over, so that {@link #close} would not end it. */
    public boolean hasStandby() {
        return local.server().ask(room.migration()::hasStandby);
    }

    /** Records a demo with every field, until it is finished, another is started or the host is closed. */
    public void startRecording(Path file) {
        local.server().ask(() -> room.broadcast().startRecording(file));
    }

    /** Ends the recording at once. The future ends when its file is finished, and fails if it had stopped early. */
    public CompletableFuture<Void> finishRecording() {
        return local.server().ask(room.broadcast()::finishRecording);
    }

    /** Reads the world on the game's thread, between tics. */
    public <T> T inspect(Function<World, T> reader) {
        return local.server().ask(() -> reader.apply(room.world()));
    }

    /**
     * Runs a line of the server's console, such as {@code save NAME}, {@code load NAME} or {@code pause}, and
     * returns its answer.
     *
     * @throws DoppelException if it is refused
     */
    public String command(String line) {
        return Server.await(local.console().run(line)).text();
    }

    /** Answers the console lines that come from a stream, on a thread that does not keep the process alive. */
    public void takeCommands(InputStream in, PrintStream out) {
        Console.readLines(new BufferedReader(new InputStreamReader(in, UTF_8)), line -> out.println(answer(line)));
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
        local.leave();
    }
}
