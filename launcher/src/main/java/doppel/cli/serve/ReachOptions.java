package doppel.cli.serve;

import doppel.cli.config.HeadedOptions;
import doppel.cli.config.HelpHeading;
import doppel.cli.config.Valid;
import doppel.cli.process.Credentials;
import doppel.cli.process.Home;
import doppel.common.identity.PlayerKey;
import doppel.common.link.Address;
import doppel.common.lobby.LobbyUrl;
import doppel.common.socket.Certificate;
import doppel.common.socket.ConnectionGate;
import doppel.server.files.DownloadHandler;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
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
            names = "--lobby",
            paramLabel = "URL",
            converter = Valid.Lobby.class,
            description = "Be listed at this lobby, and be reachable through it.")
    private String lobby = "";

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

    /** The usual options, at an address. */
    public static ReachOptions at(Address address) {
        ReachOptions options = new ReachOptions();
        options.ports.setBind(address.host());
        options.port = address.port();
        return options;
    }

    /** @param url empty for none */
    public ReachOptions listedAt(String url) {
        lobby = url;
        return this;
    }

    Address address() {
        return ports.address(port);
    }

    Optional<Address> http() {
        return Optional.ofNullable(http).map(ports::address);
    }

    ConnectionGate gate(Home home) {
        return ports.gate(
                () -> tls ? Optional.of(Certificate.own(new Credentials(home).certificateFile())) : Optional.empty());
    }

    String serverName() {
        return serverName;
    }

    List<String> origins() {
        return origins;
    }

    Optional<LobbyUrl> lobby() {
        return Optional.of(lobby).filter(url -> !url.isBlank()).map(LobbyUrl::parse);
    }

    Optional<Integer> publicPort() {
        return Optional.of(publicPort).filter(given -> given != 0);
    }

    boolean relays() {
        return !noRelay;
    }

    Optional<Integer> lanPort() {
        return noLan ? Optional.empty() : Optional.of(lanPort);
    }

    boolean offersDownloads() {
        return !noDownloads;
    }

    int downloadRate() {
        return downloadRate;
    }

    /** Those who are listed, and the user who runs the server. */
    Predicate<String> admins(Home home) {

        return key -> adminKeys.contains(key)
                || key.equals(PlayerKey.text(new Credentials(home).adminKey().publicKey()));
    }
}
