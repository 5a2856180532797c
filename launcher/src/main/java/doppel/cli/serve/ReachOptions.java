package doppel.cli.serve;

import doppel.cli.config.HeadedOptions;
import doppel.cli.config.HelpHeading;
import doppel.cli.config.Valid;
import doppel.cli.game.SharedFiles;
import doppel.cli.process.Home;
import doppel.common.identity.PlayerKey;
import doppel.common.link.Address;
import doppel.common.lobby.LobbyUrl;
import doppel.common.socket.Certificate;
import doppel.server.assembly.ReachSettings;
import doppel.server.files.DownloadHandler;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how a server is reached and found. */
@HelpHeading("Network")
public final class ReachOptions extends HeadedOptions {

    @Option(
            names = "--port",
            paramLabel = "N",
            converter = Valid.Port.class,
            description = "The TCP port for players. Default: 13666; 0 takes a free one.")
    private int port = Address.DEFAULT_PORT;

    @Mixin
    private PortOptions ports = new PortOptions();

    @Option(names = "--tls", description = "Take only TLS, with a certificate that is made on first use.")
    private boolean tls;

    @Option(names = "--server-name", paramLabel = "TEXT", description = "What listings call the server.")
    private String serverName = "";

    @Option(
            names = "--http",
            paramLabel = "PORT",
            converter = Valid.Port.class,
            description = "Serve the server's page, WebSockets, status and metrics on this port; 0 takes a free one.")
    private @Nullable Integer http;

    @Option(
            names = "--allow-origin",
            paramLabel = "URL",
            description = "Let another site's pages open a WebSocket. May be repeated.")
    private List<String> origins = new ArrayList<>();

    @Option(
            names = "--list-demos",
            paramLabel = "DIR",
            description = "Let anyone watch the finished demos in this folder, at /watch on the HTTP port.")
    private @Nullable Path demoFolder;

    @Option(
            names = "--lobby",
            paramLabel = "URL",
            converter = Valid.Lobby.class,
            description = "Be listed at this lobby, and be reachable through it.")
    private String lobby = "";

    @Option(
            names = "--public-address",
            paramLabel = "IP",
            converter = Valid.IpAddress.class,
            description = "The address for the lobby to list, if it trusts this server to say.")
    private String publicHost = "";

    @Option(
            names = "--public-port",
            paramLabel = "N",
            converter = Valid.Port.class,
            description = "The port for the lobby to list, if a router forwards another.")
    private int publicPort;

    @Option(names = "--no-relay", description = "Take no players through the lobby.")
    private boolean noRelay;

    @Option(names = "--no-lan", description = "Do not answer searches of the local network.")
    private boolean noLan;

    @Option(
            names = "--lan-port",
            paramLabel = "N",
            converter = Valid.Port.class,
            description = "The UDP port of those searches. Default: 13666.")
    private int lanPort = Address.DEFAULT_PORT;

    @Option(names = "--no-downloads", description = "Do not offer the game's files to players who lack them.")
    private boolean noDownloads;

    @Option(names = "--no-free-iwad", description = "Do not offer Freedoom or FreeDM to players who lack it.")
    private boolean noFreeIwad;

    @Option(
            names = "--download-rate",
            paramLabel = "BYTES",
            converter = Valid.Positive.class,
            description = "The most bytes a second for all downloads together. Default: 4000000.")
    private int downloadRate = DownloadHandler.USUAL_BYTES_PER_SECOND;

    @Option(
            names = "--admin-key",
            paramLabel = "KEY",
            converter = Valid.AdminKey.class,
            description = "Obey the user whose doppel admin --show-key prints this. May be repeated.")
    private List<String> adminKeys = new ArrayList<>();

    /**
     * The usual options, at an address.
     *
     * @param lobby empty for none
     */
    public static ReachOptions at(Address address, String lobby) {
        ReachOptions options = new ReachOptions();
        options.ports.setBind(address.host());
        options.port = address.port();
        options.lobby = lobby;
        return options;
    }

    int port() {
        return port;
    }

    /** The user who runs the server is always among its admins. */
    public ReachSettings settings(Home home) {

        return new ReachSettings(
                serverName,
                ports.gate(() -> tls ? Optional.of(Certificate.own(home.certificateFile())) : Optional.empty()),
                ports.address(port),
                Optional.ofNullable(http)
                        .map(given ->
                                new ReachSettings.Http(ports.address(given), origins, Optional.ofNullable(demoFolder))),
                noLan ? Optional.empty() : Optional.of(lanPort),
                lobby.isBlank()
                        ? Optional.empty()
                        : Optional.of(
                                new ReachSettings.Listing(LobbyUrl.parse(lobby), publicHost, publicPort, !noRelay)),
                noDownloads
                        ? ReachSettings.Downloads.NONE
                        : new ReachSettings.Downloads(
                                file -> new SharedFiles(home.library(), !noFreeIwad).locate(file), downloadRate),
                key -> adminKeys.contains(key)
                        || key.equals(PlayerKey.text(home.adminKey().publicKey())));
    }
}
