package doppel.cli.join;

import doppel.cli.process.Terminal;
import doppel.cli.process.UsageException;
import doppel.client.doom.launch.JoinRequest;
import doppel.client.finding.Destination;
import doppel.client.finding.Downloads;
import doppel.client.finding.Remote;
import doppel.common.link.Faults;
import doppel.common.socket.KnownServers;
import doppel.common.socket.Network;
import doppel.common.wire.RoomInfo;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that say which server to join, and how. */
public final class JoinOptions {
    private static final int STALL_EVERY_MILLIS = 10_000;

    @Parameters(
            index = "0",
            paramLabel = "HOST[:PORT]",
            description = "The server, or a room's code. The default port is 13666.")
    private String server = "";

    @Option(names = "--password", paramLabel = "TEXT", description = "The room's password.")
    private String password = "";

    @Option(names = "--room", paramLabel = "NAME", description = "Default: the server's first.")
    private String room = "";

    @Option(names = "--create", description = "Open the room first, if the server allows that.")
    private boolean create;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "With --create: map, mode, skill, max-players and more.")
    private Map<String, String> options = new LinkedHashMap<>();

    @Option(names = "--spectate", description = "Watch without playing.")
    private boolean spectate;

    @Option(names = "--will-host", description = "Offer to host the game if its host is lost. This opens a port.")
    private boolean willHost;

    @Option(names = "--host-port", paramLabel = "N", description = "That port. Default: a free one.")
    private int hostPort;

    @Option(names = "--download", description = "Fetch the server's files that are not here, without asking.")
    private boolean download;

    @Option(names = "--max-download", paramLabel = "MIB", description = "The largest file to fetch. Default: 256.")
    private int maxDownload = Downloads.USUAL_MAX_MEBIBYTES;

    @Mixin
    private FindOptions finding = new FindOptions();

    @Option(names = "--lag", paramLabel = "MS", description = "Add this to the round trip.")
    private int lag;

    @Option(names = "--jitter", paramLabel = "MS", description = "Add up to this much more, at random.")
    private int jitter;

    @Option(names = "--stall", paramLabel = "MS", description = "Hold the link for this long, about every ten seconds.")
    private int stall;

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
        Destination found = finding.finder(network, terminal.home(), mismatched).find(server);
        Destination destination = room.isEmpty() ? found : found.inRoom(room);
        if (create) {
            RoomInfo opened = create(destination.server());
            terminal.err().println("opened room " + opened.name() + ", with the code " + opened.code());
        } else if (!options.isEmpty()) {
            throw new UsageException("--set is for a new room; add --create and --room NAME");
        }
        return new Joiner(destination, terms(), terminal.home());
    }

    private RoomInfo create(Remote remote) {
        if (room.isEmpty()) {
            throw new UsageException("--create needs a name for the room; add --room NAME");
        }
        return remote.create(room, password, options);
    }

    private Joiner.Terms terms() {
        return new Joiner.Terms(
                password,
                spectate,
                willHost ? OptionalInt.of(hostPort) : OptionalInt.empty(),
                download,
                (long) maxDownload << 20,
                lag > 0 || jitter > 0 || stall > 0
                        ? Optional.of(new Faults(lag, jitter, stall, STALL_EVERY_MILLIS, 0))
                        : Optional.empty());
    }
}
