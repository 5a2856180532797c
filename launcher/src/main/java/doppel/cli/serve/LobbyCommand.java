package doppel.cli.serve;

import doppel.cli.config.ConfigOption;
import doppel.cli.config.Valid;
import doppel.cli.process.Terminal;
import doppel.common.lobby.LobbyUrl;
import doppel.common.socket.ConnectionGate;
import doppel.common.socket.Network;
import doppel.common.web.WebServer;
import doppel.server.lobby.Lobby;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code doppel lobby}. */
@Command(
        name = "lobby",
        sortOptions = false,
        preprocessor = ConfigOption.Reader.class,
        description = "Run a lobby, which lists servers, gives their rooms codes and relays to them.")
public final class LobbyCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    @SuppressWarnings("UnusedVariable") // Its file has been read by the time that the command runs.
    private ConfigOption config = new ConfigOption();

    @Option(
            names = {"--port", "--http"},
            paramLabel = "N",
            converter = Valid.Port.class,
            description = "The TCP port, for HTTP. Default: 13667; 0 takes a free one.")
    private int port = LobbyUrl.DEFAULT_PORT;

    @Mixin
    private PortOptions ports = new PortOptions();

    @Option(
            names = "--max-relays",
            paramLabel = "N",
            converter = Valid.Count.class,
            description = "The most connections relayed at a time. Default: 256; 0 for none.")
    private int maxRelays = 256;

    @Option(
            names = "--trust",
            paramLabel = "NETWORK",
            converter = Valid.IpNetwork.class,
            description = "List servers in this network at the address that they give. May be repeated.")
    private List<String> trusted = new ArrayList<>();

    public LobbyCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        CompletableFuture<Boolean> stopped = new CompletableFuture<>();
        terminal.onStop(() -> stopped.complete(true));
        ConnectionGate gate = ports.gate(Optional::empty);
        try (Network network = new Network();
                Network.Listener listener = WebServer.listen(
                        network, ports.address(port), gate, new Lobby(maxRelays, trusted, System::nanoTime).routes())) {
            terminal.result(
                    "listening on " + listener.address(),
                    Map.of("listening", listener.address().toString()));
            stopped.join();
        }
    }
}
