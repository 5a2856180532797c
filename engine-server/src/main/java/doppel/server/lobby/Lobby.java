package doppel.server.lobby;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.common.DoppelException;
import doppel.common.lobby.Advert;
import doppel.common.lobby.LobbyUrl;
import doppel.common.socket.IpAddresses;
import doppel.common.text.PlainText;
import doppel.common.web.Routes;
import doppel.common.web.WebResponse;
import doppel.common.web.WebSockets;
import io.netty.channel.Channel;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The service that {@code doppel lobby} runs. All of it happens on the network's thread. */
public final class Lobby {
    private static final Logger LOG = LoggerFactory.getLogger(Lobby.class);
    private static final int MIN_SECRET_CHARACTERS = 16;
    private static final int MAX_SECRET_CHARACTERS = 128;

    /** A server looks for changes once a second, so only one that misbehaves comes near this. */
    private static final int ADVERTS_PER_SECOND = 10;

    private final Directory<JsonLine> directory = new Directory<>();
    private final LobbyRelay relay;
    private final List<String> trusted;
    private final LongSupplier clock;

    /**
     * @param maxRelays how many connections may be relayed at a time
     * @param trusted the networks whose servers may name their own address; anyone else could aim players at a stranger
     */
    public Lobby(int maxRelays, List<String> trusted, LongSupplier clock) {
        this.trusted = List.copyOf(trusted);
        this.relay = new LobbyRelay(maxRelays);
        this.clock = clock;
    }

    public Routes routes() {
        return new Routes()
                .get("/", request -> WebResponse.text(200, "This is a Doppel lobby. Its list is at " + LobbyUrl.ROOMS))
                .get("/healthz", request -> WebResponse.text(200, "ok"))
                .get(
                        LobbyUrl.ROOMS,
                        request -> WebResponse.json(Map.of(
                                "servers", current().list(request.parameter("game"), request.parameter("protocol")))))
                .get(
                        LobbyUrl.ROOMS + "/*",
                        request -> find(request.rest())
                                .map(entry -> WebResponse.json(entry.advert()))
                                .orElseGet(Lobby::noSuchCode))
                .socket(
                        LobbyUrl.HOST,
                        request -> Optional.empty(),
                        (request, channel) -> new ConnectedServer(request.peer()).listen(channel))
                .socket(
                        LobbyUrl.RELAY + "*",
                        request -> objectToRelay(request.rest()),
                        (request, channel) -> call(request.rest(), request.peer(), relay.hold(channel, false)))
                .folders(LobbyUrl.ROOM_PAGES, this::pagesOf)
                .socket(
                        LobbyUrl.ANSWER + "*",
                        request -> Optional.empty(),
                        (request, channel) -> relay.answer(request.rest(), channel));
    }

    private Routes pagesOf(String code) {
        return find(code)
                .map(entry -> new RoomPages(entry.advert())
                        .routes()
                        .socket(
                                WebSockets.PLAY,
                                request -> objectToRelay(code),
                                (request, channel) -> call(code, request.peer(), relay.hold(channel, true))))
                .orElseGet(() -> new Routes().get("*", request -> noSuchCode()));
    }

    private Directory<JsonLine> current() {
        directory.expire(clock.getAsLong());
        return directory;
    }

    private Optional<Directory.Entry<JsonLine>> find(String code) {
        return current().find(code.toUpperCase(Locale.ROOT));
    }

    private Optional<Directory.Entry<JsonLine>> callee(String codeOrId) {
        return find(codeOrId).or(() -> directory.server(codeOrId));
    }

    private static WebResponse noSuchCode() {
        return WebResponse.text(404, "the lobby knows no room with that code");
    }

    private Optional<WebResponse> objectToRelay(String codeOrId) {
        Optional<Directory.Entry<JsonLine>> entry = callee(codeOrId);
        if (entry.isEmpty()) {
            return Optional.of(noSuchCode());
        }
        if (!entry.get().advert().relay()) {
            return Optional.of(WebResponse.text(403, "the lobby does not relay to that server"));
        }
        return relay.objection().map(reason -> WebResponse.text(503, reason));
    }

    private void call(String codeOrId, String peer, String token) {
        callee(codeOrId)
                .map(Directory.Entry::line)
                .ifPresent(host -> host.send(Map.of("type", "call", "token", token, "peer", peer)));
    }

    private final class ConnectedServer {
        private final String peer;
        private String secret = "";
        private long second;
        private int advertsThisSecond;

        ConnectedServer(String peer) {
            this.peer = peer;
        }

        void listen(Channel channel) {
            JsonLine.on(channel, this::heard, (line, reason) -> {
                directory.dropped(line);
                if (!secret.isEmpty()) {
                    LOG.info("the server at {} has left", peer);
                }
            });
        }

        private void heard(JsonLine line, JsonNode message) {
            if (!message.path("type").asText().equals("advertise")) {
                return;
            }
            pace();
            identify(message.path("secret").asText());
            Advert told = Advert.read(message.path("server"));
            Advert seen = new Advert(
                    told.name(),
                    hostOf(told),
                    told.port(),
                    told.protocol(),
                    told.pin(),
                    told.relay() && relay.isOffered(),
                    told.rooms());
            Map<String, String> codes = new LinkedHashMap<>();
            current()
                    .advertise(secret, seen, termsIn(message), peer, line, clock.getAsLong())
                    .rooms()
                    .forEach(room -> codes.put(room.name(), room.code()));
            line.send(Map.of("type", "listed", "codes", codes, "browsers", RoomPages.takesBrowsers(seen)));
        }

        private String hostOf(Advert told) {
            if (!told.host().isEmpty() && trusted.stream().anyMatch(network -> IpAddresses.isIn(network, peer))) {
                return told.host();
            }
            return IpAddresses.isLoopback(peer) ? "" : peer;
        }

        private static Directory.Terms termsIn(JsonNode message) {
            Map<String, String> keys = new HashMap<>();
            message.path("keys")
                    .forEachEntry((room, key) -> keys.put(room, PlainText.line(key.asText(), MAX_SECRET_CHARACTERS)));
            return new Directory.Terms(keys, message.path("standby").asBoolean());
        }

        private void pace() {
            long now = TimeUnit.NANOSECONDS.toSeconds(clock.getAsLong());
            advertsThisSecond = now == second ? advertsThisSecond + 1 : 1;
            second = now;
            if (advertsThisSecond > ADVERTS_PER_SECOND) {
                throw new DoppelException("over the limit of " + ADVERTS_PER_SECOND + " messages a second");
            }
        }

        private void identify(String given) {
            if (given.length() < MIN_SECRET_CHARACTERS
                    || given.length() > MAX_SECRET_CHARACTERS
                    || !(secret.isEmpty() || secret.equals(given))) {
                throw new DoppelException("a connection has one secret, of " + MIN_SECRET_CHARACTERS + " to "
                        + MAX_SECRET_CHARACTERS + " characters");
            }
            if (secret.isEmpty()) {
                LOG.info("a server at {} has come", peer);
            }
            secret = given;
        }
    }
}
