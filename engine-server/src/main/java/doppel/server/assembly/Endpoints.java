package doppel.server.assembly;

import doppel.common.DoppelException;
import doppel.common.game.ContentFile;
import doppel.common.link.Address;
import doppel.common.link.Link;
import doppel.common.lobby.Entrances;
import doppel.common.lobby.LobbyUrl;
import doppel.common.migration.Dialer;
import doppel.common.socket.ConnectionGate;
import doppel.common.socket.IpAddresses;
import doppel.common.socket.Network;
import doppel.common.socket.ServerTrust;
import doppel.common.web.Routes;
import doppel.common.web.WebServer;
import doppel.common.web.WebSockets;
import doppel.common.wire.Migration;
import doppel.common.wire.Service;
import doppel.common.wire.Tv;
import doppel.server.admin.AdminHandler;
import doppel.server.admin.Console;
import doppel.server.admin.StandbyHandler;
import doppel.server.admin.SubscribeHandler;
import doppel.server.files.DownloadHandler;
import doppel.server.host.OpenRoom;
import doppel.server.host.Server;
import doppel.server.lan.LanResponder;
import doppel.server.lobby.Advertiser;
import doppel.server.monitor.Monitor;
import doppel.server.page.ClientPages;
import doppel.server.page.DemoListing;
import doppel.server.page.ServerPage;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** All that a server shows the world. Nothing is open until it is asked for, all at once or piece by piece. */
public final class Endpoints {
    private static final Logger LOG = LoggerFactory.getLogger(Endpoints.class);

    private final Server server;
    private final Console console;
    private final Supplier<Network> network;
    private final Deque<Runnable> closers = new ArrayDeque<>();
    private ConnectionGate gate = ConnectionGate.plain();
    private Function<ContentFile, Optional<Path>> locator = file -> Optional.empty();
    private Optional<Address> address = Optional.empty();
    private Optional<Address> httpAddress = Optional.empty();
    private volatile Optional<LobbyUrl> lobby = Optional.empty();
    private Optional<Advertiser> advertiser = Optional.empty();
    private String relayId = "";
    private int listedPort;
    private boolean answersLan;
    private boolean offersFiles;

    Endpoints(Server server, Console console, Supplier<Network> network) {
        this.server = server;
        this.console = console;
        this.network = network;
    }

    /** If this fails, no port stays open. */
    public synchronized void open(ReachSettings reach) {
        setGate(reach.gate());
        server.setName(server.ask(() -> nameRooms(reach.name())));
        obey(reach.admins());
        offer(reach.downloads());
        try {
            reach.http().ifPresent(this::listenHttp);
            listen(reach.address());
            reach.lanPort().ifPresent(this::tryToAnswerLan);
            reach.listing().ifPresent(this::advertise);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** With no name given, the server takes the one that its first room was saved under. The rooms' saves then note it. */
    private String nameRooms(String given) {
        String name = given.isEmpty()
                ? server.rooms()
                        .find("")
                        .map(first -> first.room().notes().serverName())
                        .orElse("")
                : given;
        server.rooms().all().forEach(entry -> entry.room().notes().setServerName(name));
        return name;
    }

    /** Opens the remote console, and takes dedicated standbys and relays, for the holders of these keys. */
    public void obey(Predicate<String> admins) {
        server.execute(() -> {
            server.requests().serve(Service.Order.class, new AdminHandler(console, admins, server.worker())::open);
            server.requests().serve(Tv.Subscribe.class, new SubscribeHandler(server, admins)::open);
            server.requests().serve(Service.StandBy.class, new StandbyHandler(server, admins)::open);
        });
    }

    /** Sets the certificate and the limits, which all ports and the relay share. */
    public synchronized void setGate(ConnectionGate gate) {
        if (!closers.isEmpty()) {
            throw new DoppelException("TLS must be set up before the first port is opened");
        }
        this.gate = gate;
        describe();
    }

    /** Takes players over TCP, and returns the address with the port that it got. */
    public synchronized Address listen(Address wanted) {
        address = Optional.of(keep(network.get().listen(wanted, gate, server::accept)));
        return address.get();
    }

    /** Serves the pages, the WebSocket, the status and the metrics. */
    public synchronized Address listenHttp(ReachSettings.Http http) {
        Routes routes = new Routes().links(WebSockets.PLAY, gate, server::accept);
        http.origins().forEach(routes::allowOrigin);
        ServerPage.addTo(new Monitor(server, gate.limits()).addTo(routes), server, this::entrances);
        ClientPages.addTo(routes);
        http.demos().ifPresent(folder -> new DemoListing(folder, locator).addTo(routes, ForkJoinPool.commonPool()));
        httpAddress = Optional.of(keep(WebServer.listen(network.get(), http.address(), gate, routes)));
        return httpAddress.get();
    }

    private Address keep(Network.Listener listener) {
        closers.push(listener::close);
        return listener.address();
    }

    public synchronized void offer(ReachSettings.Downloads downloads) {
        offersFiles = !downloads.equals(ReachSettings.Downloads.NONE);
        describe();
        locator = downloads.locator();

        DownloadHandler handler = new DownloadHandler(server, downloads.locator(), downloads.bytesPerSecond());
        server.execute(() -> server.requests().serve(Service.ListFiles.class, handler::open));
    }

    /** Returns the UDP port that it got. */
    public synchronized int answerLan(int port) {
        LanResponder responder = new LanResponder(requireAddress(), port, () -> server.ask(server::listing));
        closers.push(responder::close);
        answersLan = true;
        describe();
        return responder.port();
    }

    /** The game can be joined by its address all the same, so a failure here is only a warning. */
    public void tryToAnswerLan(int port) {
        try {
            answerLan(port);
        } catch (DoppelException e) {
            LOG.warn("{}", e.getMessage());
        }
    }

    public synchronized void advertise(ReachSettings.Listing listing) {
        int port = listing.publicPort() == 0 ? requireAddress().port() : listing.publicPort();
        // The same after a restart, so that the standbys find this server again, and not that of another in this home.
        String firstCode = server.ask(() -> server.rooms()
                .find("")
                .map(OpenRoom::code)
                .orElseGet(() -> UUID.randomUUID().toString()));
        String secret = server.profile().secret("lobby " + port + " " + firstCode);
        Advertiser started = new Advertiser(
                network.get(),
                listing.lobby(),
                server,
                gate,
                new Address(listing.publicHost(), port),
                listing.relays(),
                secret);
        closers.push(started::close);
        advertiser = Optional.of(started);
        lobby = Optional.of(listing.lobby());
        relayId = started.id();
        listedPort = port;
        describe();
    }

    /** Has the lobby list another address. Listings hold no names, so of one that is a name only the port counts. */
    public synchronized void setPublicAddress(Address reached) {
        String host = IpAddresses.parse(reached.host()).isPresent() ? reached.host() : "";
        advertiser.ifPresent(listed -> listed.setAddress(new Address(host, reached.port())));
    }

    private void describe() {
        server.profile().setReach(gate.pin(), relayId, new Migration.Ask(lobby.isPresent(), answersLan, offersFiles));
    }

    /** Reaches other servers: directly, and through the lobby once this one is listed there. */
    public Dialer dialer() {
        return contact -> Dialer.over(network.get(), lobby).dial(contact);
    }

    /** A link to another server, on this one's network. */
    public Link connect(Address other, ServerTrust trust) {
        return network.get().connect(other, trust);
    }

    /**
     * How this server is reached as a standby.
     *
     * @param bound the address that it was told to listen on, or empty
     */
    public synchronized Migration.Volunteer volunteer(String bound) {
        return new Migration.Volunteer(
                listedPort == 0 ? requireAddress().port() : listedPort, gate.pin(), relayId, bound);
    }

    private Address requireAddress() {
        return address.orElseThrow(() -> new DoppelException("the server must listen before it can be found"));
    }

    /** Where it takes players, once it does. */
    public synchronized Optional<Address> address() {
        return address;
    }

    public synchronized Optional<Address> httpAddress() {
        return httpAddress;
    }

    public synchronized Entrances entrances() {
        return new Entrances(
                address, httpAddress, !gate.pin().isEmpty(), answersLan, advertiser.flatMap(Advertiser::listed));
    }

    /** The certificate's pin; empty without TLS. */
    public synchronized String pin() {
        return gate.pin();
    }

    synchronized void close() {
        while (!closers.isEmpty()) {
            closers.pop().run();
        }
        address = Optional.empty();
        httpAddress = Optional.empty();
        advertiser = Optional.empty();
        relayId = "";
        listedPort = 0;
        answersLan = false;
    }
}
