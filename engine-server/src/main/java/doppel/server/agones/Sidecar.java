package doppel.server.agones;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.common.DoppelException;
import doppel.common.link.Address;
import doppel.common.text.PlainText;
import doppel.common.wire.JsonText;
import doppel.common.wire.MalformedException;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** The REST interface of Agones' sidecar. Each call waits for its answer, and fails with a {@link DoppelException}. */
public final class Sidecar {
    private static final Duration TIMEOUT = Duration.ofSeconds(3);
    private static final String GAME_PORT = "game";
    private static final String COUNTER = "players";

    /** A counter's values. */
    record Players(long count, long capacity) {}

    /**
     * What Agones knows of this server.
     *
     * @param address empty until it has been given a node and a port
     * @param players empty if its Fleet declares no such counter
     */
    record GameServer(String state, Optional<Address> address, Optional<Players> players) {}

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private final URI root;

    public Sidecar(int port) {
        root = URI.create("http://localhost:" + port);
    }

    void ready() {
        call("POST", "/ready", Map.of());
    }

    void health() {
        call("POST", "/health", Map.of());
    }

    void allocate() {
        call("POST", "/allocate", Map.of());
    }

    void shutdown() {
        call("POST", "/shutdown", Map.of());
    }

    /** The interface has its 64-bit numbers as texts. */
    void setPlayers(Players players) {
        call(
                "PATCH",
                "/v1beta1/counters/" + COUNTER,
                Map.of("count", String.valueOf(players.count()), "capacity", String.valueOf(players.capacity())));
    }

    GameServer gameServer() {
        JsonNode status;
        try {
            status = JsonText.read(send(request("/gameserver").GET().build())).path("status");
        } catch (MalformedException e) {
            throw new DoppelException(root + " does not answer as Agones does: " + e.getMessage(), e);
        }
        JsonNode counter = status.path("counters").path(COUNTER);
        return new GameServer(
                status.path("state").asText(),
                addressIn(status),
                counter.isObject()
                        ? Optional.of(new Players(
                                counter.path("count").asLong(),
                                counter.path("capacity").asLong()))
                        : Optional.empty());
    }

    private static Optional<Address> addressIn(JsonNode status) {
        JsonNode ports = status.path("ports");
        int port = ports.valueStream()
                .filter(entry -> entry.path("name").asText().equals(GAME_PORT))
                .findFirst()
                .orElse(ports.path(0))
                .path("port")
                .asInt();
        // On some clouds the plain address is a name.
        String host = status.path("addresses")
                .valueStream()
                .filter(entry -> entry.path("type").asText().equals("ExternalIP"))
                .findFirst()
                .orElse(status)
                .path("address")
                .asText();
        return host.isEmpty() || port < 1 || port > Address.MAX_PORT
                ? Optional.empty()
                : Optional.of(new Address(host, port));
    }

    private void call(String method, String path, Map<String, String> body) {
        send(request(path)
                .header("Content-Type", "application/json")
                .method(method, HttpRequest.BodyPublishers.ofString(JsonText.write(body)))
                .build());
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(root.resolve(path)).timeout(TIMEOUT);
    }

    private String send(HttpRequest request) {
        try {
            HttpResponse<String> response = http.send(request, HttpResponse.BodyHandlers.ofString());
            if (response.statusCode() != 200) {
                throw new DoppelException(
                        request.uri() + " answered " + response.statusCode() + ": " + PlainText.quote(response.body()));
            }
            return response.body();
        } catch (ConnectException e) {
            throw new DoppelException("nothing listens at " + root, e);
        } catch (IOException e) {
            throw new DoppelException(root + " did not answer: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new DoppelException("the call to " + root + " was interrupted", e);
        }
    }
}
