package doppel.cli.hosting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import doppel.common.wire.JsonText;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** Agones' sidecar, on loopback. Closing it fails the test if a call or an answer broke the REST definitions. */
final class StandInSidecar implements AutoCloseable {
    static final String PUBLIC_HOST = "127.0.0.7";
    static final int PUBLIC_PORT = 7042;

    final List<String> calls = new CopyOnWriteArrayList<>();
    volatile String state = "Scheduled";
    volatile Map<String, Map<String, String>> counters = Map.of("players", Map.of("count", "0", "capacity", "1000"));

    /** While it is down it keeps its port, so that no other program is called, and drops every connection. */
    volatile boolean down;

    private final RestDefinitions definitions = new RestDefinitions();
    private final List<String> faults = new CopyOnWriteArrayList<>();
    private final HttpServer http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

    StandInSidecar() throws IOException {
        http.createContext("/", this::handle);
        http.start();
    }

    int port() {
        return http.getAddress().getPort();
    }

    long count(String call) {
        return calls.stream().filter(call::equals).count();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            if (down) {
                return;
            }
            String method = exchange.getRequestMethod();
            String path = exchange.getRequestURI().getPath();
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            String answer = JsonText.write(answer(path, body));
            faults.addAll(definitions.faults(
                    method, path, exchange.getRequestHeaders().getFirst("Content-Type"), body, answer));
            calls.add(path);
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(answer.getBytes(UTF_8));
        }
    }

    private Map<String, ?> answer(String path, String body) {
        switch (path) {
            case "/ready" -> state = "Ready";
            case "/allocate" -> state = "Allocated";
            case "/shutdown" -> state = "Shutdown";
            case "/gameserver" -> {
                return Map.of("status", status());
            }
            case "/v1beta1/counters/players" -> {
                JsonNode update = JsonText.read(body);
                if (counters.isEmpty()
                        || update.path("count").asInt()
                                > update.path("capacity").asInt()) {
                    faults.add("Agones would refuse the counter " + body);
                }
                counters = Map.of(
                        "players",
                        Map.of(
                                "count",
                                update.path("count").asText(),
                                "capacity",
                                update.path("capacity").asText()));
            }
            default -> {}
        }
        return Map.of();
    }

    private Map<String, ?> status() {
        return Map.of(
                "state",
                state,
                "address",
                "node.invalid",
                "addresses",
                List.of(Map.of("type", "ExternalIP", "address", PUBLIC_HOST)),
                "ports",
                List.of(Map.of("name", "http", "port", 7001), Map.of("name", "game", "port", PUBLIC_PORT)),
                "counters",
                counters);
    }

    @Override
    public void close() {
        http.stop(0);
        assertThat(faults).isEmpty();
    }
}
