package doppel.server.lobby;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.common.Versions;
import doppel.common.link.Address;
import doppel.common.lobby.Advert;
import doppel.common.lobby.Entrances;
import doppel.common.lobby.LobbyUrl;
import doppel.common.socket.ConnectionGate;
import doppel.common.socket.IpAddresses;
import doppel.common.socket.Network;
import doppel.common.socket.Sockets;
import doppel.common.web.Tunnel;
import doppel.common.web.WebSockets;
import doppel.common.wire.RoomCode;
import doppel.common.wire.RoomInfo;
import doppel.common.wire.Service;
import doppel.server.host.Server;
import doppel.server.page.ClientPages;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a server's rooms listed at a lobby, and answers the calls that it relays. It works on the network's thread. */
public final class Advertiser implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Advertiser.class);
    private static final int HEARTBEAT_SECONDS = Directory.EXPIRY_SECONDS / 3;
    private static final int MAX_RETRY_SECONDS = 30;

    /** Calls that are being answered at one time, so that a lobby cannot make the server open sockets without end. */
    private static final int MAX_ANSWERS = 64;

    private record Advertisement(Advert advert, Directory.Terms terms) {}

    private final Network network;
    private final LobbyUrl lobby;
    private final Server server;
    private final ConnectionGate gate;
    private final boolean relay;
    private final String secret;
    private final Future<?> timer;
    private final Map<String, String> codes = new HashMap<>();
    private volatile @Nullable JsonLine line;
    private volatile Optional<Entrances.Listed> listed = Optional.empty();
    private volatile boolean closed;
    private volatile Address address;
    private @Nullable Advertisement sent;
    private boolean connecting;
    private int secondsToWait;
    private int retrySeconds = 1;
    private int answers;

    /**
     * @param address the one that players should try first; with no host, where the lobby sees this server
     * @param relay whether to take players through the lobby too
     * @param secret what the lobby knows this server by
     */
    public Advertiser(
            Network network,
            LobbyUrl lobby,
            Server server,
            ConnectionGate gate,
            Address address,
            boolean relay,
            String secret) {
        this.secret = secret;
        this.network = network;
        this.lobby = lobby;
        this.server = server;
        this.gate = gate;
        this.address = address;
        this.relay = relay;
        this.timer = network.sockets().thread().scheduleWithFixedDelay(this::everySecond, 0, 1, TimeUnit.SECONDS);
    }

    /** The name by which the lobby relays to this server, whatever rooms it has; empty if it takes no calls. */
    public String id() {
        return relay ? Directory.idOf(secret) : "";
    }

    /** Empty until the lobby has answered, and while it is out of reach. */
    public Optional<Entrances.Listed> listed() {
        return listed;
    }

    private void everySecond() {
        secondsToWait--;
        if (line != null) {
            advertise();
        } else if (!connecting && secondsToWait <= 0) {
            connecting = true;
            WebSockets.open(
                    network,
                    lobby.at(LobbyUrl.HOST),
                    channel -> {
                        line = JsonLine.on(channel, (from, message) -> heard(message), (from, reason) -> lost(reason));
                        advertise();
                    },
                    reason -> network.sockets().thread().execute(() -> lost(reason)));
        }
    }

    /** Sends the rooms if they have changed, or if a heartbeat is due. */
    @SuppressWarnings("FutureReturnValueIgnored") // It fails only once the server has stopped.
    private void advertise() {
        server.call(this::describe)
                .thenAcceptAsync(this::send, network.sockets().thread());
    }

    /** Runs on the server's thread. */
    private Advertisement describe() {
        Service.RoomList listing = server.listing();
        Map<String, String> keys = new HashMap<>();
        server.listed().forEach(room -> keys.put(room.info(server.nanos()).name(), room.codeKey()));
        return new Advertisement(advertOf(listing.server(), listing.rooms()), new Directory.Terms(keys, relay));
    }

    private void send(Advertisement message) {
        JsonLine open = line;
        if (open != null && !closed && (secondsToWait <= 0 || !message.equals(sent))) {
            open.send(json(message));
            sent = message;
            secondsToWait = HEARTBEAT_SECONDS;
        }
    }

    /** The lobby is told within a second. */
    public void setAddress(Address next) {
        address = next;
    }

    private Advert advertOf(String name, List<RoomInfo> rooms) {
        Address at = address;
        return new Advert(name, at.host(), at.port(), Versions.PROTOCOL, gate.pin(), relay, rooms);
    }

    private Map<String, ?> json(Advertisement message) {
        return Map.of(
                "type",
                "advertise",
                "secret",
                secret,
                "server",
                message.advert(),
                "keys",
                message.terms().keys(),
                "standby",
                message.terms().standby());
    }

    private void heard(JsonNode message) {
        switch (message.path("type").asText()) {
            case "listed" ->
                takeCodes(message.path("codes"), message.path("browsers").asBoolean());
            case "call" ->
                answer(message.path("token").asText(), message.path("peer").asText());
            default -> LOG.debug("the lobby has sent a message of a later release");
        }
    }

    /** A room takes the code that the lobby has given it, so that it has one code everywhere. */
    private void takeCodes(JsonNode granted, boolean takesBrowsers) {
        retrySeconds = 1;
        Map<String, String> before = Map.copyOf(codes);
        codes.clear();
        for (RoomInfo room : sent == null ? List.<RoomInfo>of() : sent.advert().rooms()) {
            String code = granted.path(room.name()).asText();
            codes.put(room.name(), code);
            if (RoomCode.isCode(code) && !code.equals(before.get(room.name()))) {
                server.execute(() -> server.listed(room.name())
                        .ifPresent(hosted -> server.rooms().recode(hosted, code)));
                LOG.info("room {} is listed; to join it: doppel join {} --lobby {}", room.name(), code, lobby);
                if (takesBrowsers && room.game().equals(ClientPages.GAME)) {
                    LOG.info("to play room {} in a browser: {}", room.name(), lobby.joinLink(code));
                }
            }
        }
        listed = Optional.of(new Entrances.Listed(lobby, address.port(), takesBrowsers));
    }

    private void answer(String token, String peer) {
        if (!relay
                || answers >= MAX_ANSWERS
                || !token.matches("\\p{Alnum}{1,64}")
                || IpAddresses.parse(peer).isEmpty()) {
            return;
        }
        answers++;
        WebSockets.open(
                network,
                lobby.at(LobbyUrl.ANSWER + token),
                channel -> {
                    answers--;
                    // What is loopback to the lobby is the lobby's machine, and must not pass for this one.
                    gate.receive(
                            channel.pipeline().addLast(new Tunnel()).channel(),
                            IpAddresses.isLoopback(peer) ? Sockets.peerOf(channel) : peer,
                            server::accept);
                },
                reason -> network.sockets().thread().execute(() -> {
                    answers--;
                    LOG.warn("a relayed player could not be answered: {}", reason);
                }));
    }

    private void lost(String reason) {
        if (retrySeconds == 1 && !closed) {
            LOG.warn("not listed at the lobby, but still trying: {}", reason);
        }
        line = null;
        listed = Optional.empty();
        sent = null;
        connecting = false;
        codes.clear();
        secondsToWait = retrySeconds;
        retrySeconds = Math.min(MAX_RETRY_SECONDS, retrySeconds * 2);
    }

    /** Withdraws the rooms, which frees their codes at once. */
    @Override
    public void close() {
        closed = true;
        timer.cancel(false);
        JsonLine open = line;
        if (open != null) {
            open.closeWith(json(new Advertisement(advertOf("", List.of()), Directory.Terms.NONE)))
                    .awaitUninterruptibly(1, TimeUnit.SECONDS);
        }
    }
}
