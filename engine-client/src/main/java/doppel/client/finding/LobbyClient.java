package doppel.client.finding;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.Versions;
import doppel.common.link.Address;
import doppel.common.lobby.Advert;
import doppel.common.lobby.LobbyUrl;
import doppel.common.socket.Network;
import doppel.common.socket.ServerTrust;
import doppel.common.socket.Sockets;
import doppel.common.wire.JsonText;
import doppel.common.wire.MalformedException;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** A lobby, as a player uses it. */
public record LobbyClient(Network network, LobbyUrl url) {
    private static final int MAX_ANSWER_BYTES = 8 << 20;

    /** How long a server's own address is tried, for a ping or before the relay is taken. */
    private static final Duration DIRECT_PATIENCE = Duration.ofSeconds(3);

    private static final int PINGS_AT_ONCE = 16;
    private static final int MAX_PINGED = 128;

    /**
     * The rooms that this release can join, with the ping of each server that answers directly.
     *
     * @param game empty for any
     */
    public List<FoundRoom> list(String game) {
        String query = "?protocol=" + Versions.PROTOCOL + "&game=" + URLEncoder.encode(game, UTF_8);
        List<Advert> servers = get(LobbyUrl.ROOMS + query)
                .filter(json -> json.has("servers"))
                .orElseThrow(this::notALobby)
                .path("servers")
                .valueStream()
                .map(Advert::read)
                .toList();
        ExecutorService pingers = Executors.newFixedThreadPool(PINGS_AT_ONCE);
        try {
            List<CompletableFuture<OptionalInt>> pings = servers.stream()
                    .limit(MAX_PINGED)
                    .map(server ->
                            CompletableFuture.supplyAsync(() -> Ping.of(addressOf(server), DIRECT_PATIENCE), pingers))
                    .toList();
            List<FoundRoom> found = new ArrayList<>();
            for (int index = 0; index < servers.size(); index++) {
                Advert server = servers.get(index);
                OptionalInt ping = index < pings.size() ? pings.get(index).join() : OptionalInt.empty();
                server.rooms()
                        .forEach(room -> found.add(
                                new FoundRoom(FoundRoom.Source.LOBBY, server.name(), addressOf(server), room, ping)));
            }
            return found;
        } finally {
            pingers.shutdownNow();
        }
    }

    private Address addressOf(Advert server) {
        return new Address(server.host().isEmpty() ? url.host() : server.host(), server.port());
    }

    /**
     * Finds the way to the room with a code: straight to its server if that answers, and else through the lobby.
     *
     * @param trusts gives the trust in a server that is reached at its own address
     */
    public RoomRoute find(String code, Function<Address, ServerTrust> trusts) {
        Advert server = get(LobbyUrl.ROOMS + "/" + code)
                .map(Advert::read)
                .filter(advert -> !advert.rooms().isEmpty())
                .orElseThrow(() -> new DoppelException("the lobby at " + url + " knows no room with the code " + code));
        String room = server.rooms().get(0).name();
        Address address = addressOf(server);
        if (!server.relay() || answersAtItsAddress(server, code)) {
            ServerTrust known = trusts.apply(address);
            ServerTrust both = pin -> {
                ServerTrust.pinned(server.pin()).check(pin);
                known.check(pin);
            };
            return RoomRoute.at(network, address, both).inRoom(room).beside(Optional.of(url));
        }
        return RoomRoute.through(network, () -> url.relay(network, code, ServerTrust.pinned(server.pin())))
                .inRoom(room)
                .beside(Optional.of(url));
    }

    /** Behind NAT another server may answer there, so the code is looked for too. */
    private boolean answersAtItsAddress(Advert server, String code) {
        RemoteServer direct = RoomRoute.at(network, addressOf(server), ServerTrust.pinned(server.pin()))
                .server();
        try {
            return Ping.of(addressOf(server), DIRECT_PATIENCE).isPresent()
                    && direct.rooms().rooms().stream()
                            .anyMatch(room -> room.code().equals(code));
        } catch (DoppelException unreachable) {
            return false;
        }
    }

    /** Empty if there is no such page. */
    private Optional<JsonNode> get(String path) {
        try {
            HttpURLConnection http = (HttpURLConnection) url.at(path).toURL().openConnection();
            http.setConnectTimeout(Limits.HANDSHAKE_SECONDS * 1000);
            http.setReadTimeout(Limits.HANDSHAKE_SECONDS * 1000);
            http.setInstanceFollowRedirects(false);
            try {
                return read(http);
            } finally {
                http.disconnect();
            }
        } catch (IOException e) {
            throw new DoppelException("cannot reach the lobby at " + url + ": " + Sockets.describe(e), e);
        } catch (MalformedException e) {
            throw notALobby();
        }
    }

    private Optional<JsonNode> read(HttpURLConnection http) throws IOException {
        return switch (http.getResponseCode()) {
            case HttpURLConnection.HTTP_OK ->
                Optional.of(JsonText.read(new String(http.getInputStream().readNBytes(MAX_ANSWER_BYTES), UTF_8)));
            case HttpURLConnection.HTTP_NOT_FOUND -> Optional.empty();
            default ->
                throw new DoppelException(
                        "the lobby at " + url + " answers with HTTP status " + http.getResponseCode());
        };
    }

    private DoppelException notALobby() {
        return new DoppelException("what answers at " + url + " is not a Doppel lobby; check the address");
    }
}
