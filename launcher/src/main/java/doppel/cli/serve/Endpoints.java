package doppel.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.cli.process.Home;
import doppel.common.DoppelException;
import doppel.common.link.Address;
import doppel.common.lobby.LobbyUrl;
import doppel.common.socket.ConnectionGate;
import doppel.common.socket.Network;
import doppel.common.web.Routes;
import doppel.common.web.WebServer;
import doppel.common.web.WebSockets;
import doppel.common.wire.Service;
import doppel.server.admin.AdminHandler;
import doppel.server.admin.Console;
import doppel.server.files.DownloadHandler;
import doppel.server.host.Server;
import doppel.server.host.ServerThread;
import doppel.server.lan.LanResponder;
import doppel.server.lobby.Advertiser;
import doppel.server.monitor.Monitor;
import doppel.server.page.ServerPage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** All that a server shows the world: its port, its desks, and if asked for HTTP, LAN answers and a lobby's listing. */
final class Endpoints implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Endpoints.class);
    private static final byte[] IWAD_MAGIC = "IWAD".getBytes(UTF_8);

    private final Deque<Runnable> closers = new ArrayDeque<>();
    private final ServerThread thread;
    private final Server server;
    private final Listening listening;

    Endpoints(Network network, ServerThread thread, Console console, ReachOptions reach, Home home) {
        this.thread = thread;
        this.server = thread.server();
        ConnectionGate gate = reach.gate(home);
        Optional<LobbyUrl> lobby = reach.lobby();
        Predicate<String> admins = reach.admins(home);
        server.execute(() -> {
            server.setName(reach.serverName());
            server.requests().serve(Service.Order.class, new AdminHandler(console, admins, thread.worker())::open);
            server.requests().serve(Service.ListFiles.class, downloadHandler(reach, home)::open);
        });
        try {
            Optional<Address> http =
                    reach.http().map(address -> keep(WebServer.listen(network, address, gate, routes(gate, reach))));
            Address game = keep(network.listen(reach.address(), gate, server::accept));
            reach.lanPort().ifPresent(port -> answerLan(game, port));
            listening = new Listening(game, http, gate.pin(), thread.ask(this::codes));
            lobby.ifPresent(url -> closers.push(new Advertiser(
                    network, url, server, gate, reach.publicPort().orElse(game.port()), reach.relays())::close));
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private Address keep(Network.Listener listener) {
        closers.push(listener::close);
        return listener.address();
    }

    private Routes routes(ConnectionGate gate, ReachOptions reach) {
        Routes routes = new Routes().links(WebSockets.PLAY, gate, server::accept);
        reach.origins().forEach(routes::allowOrigin);
        return ServerPage.addTo(new Monitor(server, gate.limits()).addTo(routes), server);
    }

    private DownloadHandler downloadHandler(ReachOptions reach, Home home) {
        return new DownloadHandler(
                server::room,
                file -> reach.offersDownloads()
                        ? home.library().locate(file).filter(Endpoints::isAddition)
                        : Optional.empty(),
                reach.downloadRate(),
                thread.worker());
    }

    /** A file that calls itself an IWAD is kept back even where it is too small to be taken for a whole game. */
    private static boolean isAddition(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return !Arrays.equals(in.readNBytes(IWAD_MAGIC.length), IWAD_MAGIC);
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** The game can be joined by its address all the same, so a failure here is only a warning. */
    private void answerLan(Address game, int port) {
        try {
            closers.push(new LanResponder(game, port, () -> thread.ask(server::listing))::close);
        } catch (DoppelException e) {
            LOG.warn("{}", e.getMessage());
        }
    }

    private Map<String, String> codes() {
        Map<String, String> codes = new LinkedHashMap<>();
        server.rooms().all().forEach(room -> codes.put(room.name(), room.code()));
        return codes;
    }

    Listening listening() {
        return listening;
    }

    @Override
    public void close() {
        while (!closers.isEmpty()) {
            closers.pop().run();
        }
    }
}
