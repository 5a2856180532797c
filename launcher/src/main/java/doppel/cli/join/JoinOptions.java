package doppel.cli.join;

import doppel.cli.config.HeadedOptions;
import doppel.cli.config.HelpHeading;
import doppel.cli.config.PasswordFile;
import doppel.cli.config.Valid;
import doppel.cli.game.Jars;
import doppel.cli.process.Terminal;
import doppel.cli.process.UsageException;
import doppel.client.doom.launch.JoinRequest;
import doppel.client.finding.Downloads;
import doppel.client.finding.RoomRoute;
import doppel.common.link.Address;
import doppel.common.socket.KnownServers;
import doppel.common.socket.Network;
import doppel.common.wire.RoomInfo;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that say which server to join, and how. */
@HelpHeading("Joining")
public final class JoinOptions extends HeadedOptions {

    @Parameters(
            index = "0",
            paramLabel = "HOST[:PORT]",
            description =
                    "The server, a doppel:// link, the address of its page, or a room's code. The default port is 13666.")
    private String server = "";

    @Option(names = "--password", paramLabel = "TEXT", description = "The room's password.")
    private String password = "";

    @Option(names = "--room", paramLabel = "NAME", description = "The room to join. Default: the server's first.")
    private String room = "";

    @Option(names = "--create", description = "Open the room first, if the server allows that.")
    private boolean create;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "With --create: an option of the new room, as in map=MAP07. May be repeated.")
    private Map<String, String> options = new LinkedHashMap<>();

    @Option(names = "--spectate", description = "Watch without playing.")
    private boolean spectate;

    @Option(names = "--will-host", description = "Offer to host the game if its host is lost. This opens a port.")
    private boolean willHost;

    @Option(
            names = "--host-port",
            paramLabel = "N",
            converter = Valid.Port.class,
            description = "The port that --will-host opens. Default: a free one.")
    private int hostPort;

    @Option(
            names = {"--host-bind", "--bind"},
            paramLabel = "ADDRESS",
            description = "The address that --will-host listens on. Default: the one that reaches the host.")
    private String hostBind = "";

    @Option(
            names = "--plugin",
            paramLabel = "JAR",
            description = "With --will-host: a plug-in of the server's, to host with. May be repeated.")
    private List<Path> plugins = new ArrayList<>();

    @Option(names = "--download", description = "Fetch the server's files that are not here, without asking.")
    private boolean download;

    @Option(
            names = "--max-download",
            paramLabel = "MIB",
            converter = Valid.Count.class,
            description = "The largest file to fetch, in MiB. Default: 256.")
    private int maxDownload = Downloads.USUAL_MAX_MEBIBYTES;

    @Mixin
    private FindOptions finding = new FindOptions();

    @Mixin
    private FaultOptions link = new FaultOptions();

    @Option(names = PasswordFile.FLAG, paramLabel = "FILE", description = PasswordFile.HELP)
    void readPassword(@Nullable Path file) {
        if (file != null) {
            password = PasswordFile.read(file);
        }
    }

    /** What a player has chosen in the menus. */
    public static JoinOptions of(JoinRequest request) {
        JoinOptions chosen = new JoinOptions();
        chosen.server = request.address();
        chosen.password = request.password();
        chosen.spectate = request.spectate();
        chosen.room = request.room();
        chosen.willHost = request.willHost();
        chosen.create = request.create().isPresent();
        chosen.options = request.create().orElse(Map.of());
        chosen.finding.withLobby(request.lobby());
        return chosen;
    }

    /** Finds the room, or opens it. This waits for a lobby or the server only where a code or {@code --create} is given. */
    public Joiner find(Network network, Terminal terminal, Consumer<KnownServers.Mismatch> mismatched) {
        if (create ? room.isEmpty() : !options.isEmpty()) {
            throw new UsageException("a new room needs both --create and --room NAME");
        }
        if ((hostPort != 0 || !hostBind.isEmpty()) && !willHost) {
            throw new UsageException(
                    (hostPort != 0 ? "--host-port" : "--host-bind") + " is for a standby; add --will-host");
        }
        RoomRoute found = finding.finder(network, terminal.home(), mismatched).find(server);
        if (create) {
            RoomInfo opened = found.server().create(room, password, options);
            terminal.err().println("opened room " + opened.name() + ", with the code " + opened.code());
        }
        Optional<Address> hostAt = willHost ? Optional.of(new Address(hostBind, hostPort)) : Optional.empty();
        Joiner.Terms terms = new Joiner.Terms(
                password, spectate, hostAt, download, (long) maxDownload << 20, link.faults(), Jars.plugins(plugins));
        return new Joiner(room.isEmpty() ? found : found.inRoom(room), terms, terminal);
    }

    public boolean hasPassword() {
        return !password.isEmpty();
    }

    public void setPassword(String typed) {
        password = typed;
    }

    public boolean spectates() {
        return spectate;
    }

    public void chooseToSpectate() {
        spectate = true;
    }

    /** Once the room is open, joining again must not try to open it. */
    public void forgetCreation() {
        create = false;
        options = Map.of();
    }
}
