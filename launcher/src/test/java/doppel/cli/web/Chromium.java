package doppel.cli.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.common.Needs;
import doppel.common.wire.JsonText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** A headless browser, driven through its DevTools socket. All tests share one, as it is slow to start. */
final class Chromium implements AutoCloseable, WebSocket.Listener {
    static final Duration PATIENCE = Duration.ofSeconds(60);

    /** A name for this machine that is not localhost, so that a page is treated as any on plain http. */
    static final String PLAIN_HOST = "plain.test";

    /** Gives the browser to tests that take it as a parameter, and closes it after the last. */
    static final class Shared implements BeforeAllCallback, ParameterResolver {
        /** A skip must come before any parameter is resolved, where it would count as an error. */
        @Override
        public void beforeAll(ExtensionContext context) {
            Needs.program("chromium");
        }

        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return parameter.getParameter().getType() == Chromium.class;
        }

        @Override
        public Chromium resolveParameter(ParameterContext parameter, ExtensionContext context) {
            return context.getRoot()
                    .getStore(ExtensionContext.Namespace.GLOBAL)
                    .getOrComputeIfAbsent(Chromium.class, unused -> new Chromium(), Chromium.class);
        }
    }

    private final Path profile;
    private final Process process;
    private final WebSocket socket;
    private final AtomicInteger ids = new AtomicInteger();
    private final Map<Integer, CompletableFuture<JsonNode>> answers = new ConcurrentHashMap<>();
    private final Map<String, Consumer<JsonNode>> sessions = new ConcurrentHashMap<>();
    private final StringBuilder incoming = new StringBuilder();

    private Chromium() {
        List<String> command = new ArrayList<>(List.of(
                Needs.program("chromium").toString(),
                "--headless",
                "--use-angle=swiftshader",
                "--enable-unsafe-swiftshader",
                "--disable-gpu-compositing",
                "--disable-accelerated-2d-canvas",
                "--disable-quic",
                "--no-first-run",
                "--no-proxy-server",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-extensions",
                "--disable-dev-shm-usage",
                "--host-resolver-rules=MAP " + PLAIN_HOST + " 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--remote-debugging-port=0"));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        try {
            profile = Files.createTempDirectory("chromium");
            command.addAll(List.of("--user-data-dir=" + profile, "about:blank"));
            process = new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(profile.resolve("log").toFile())
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        try {
            socket = HttpClient.newHttpClient()
                    .newWebSocketBuilder()
                    .buildAsync(awaitDevTools(), this)
                    .join();
        } catch (RuntimeException e) {
            process.destroy();
            throw e;
        }
    }

    private URI awaitDevTools() {
        Path file = profile.resolve("DevToolsActivePort");
        List<String> lines = Awaitility.await("Chromium's start; see " + profile.resolve("log"))
                .atMost(PATIENCE)
                .ignoreExceptions()
                .until(() -> Files.readAllLines(file), read -> read.size() == 2);
        return URI.create("ws://127.0.0.1:" + lines.get(0) + lines.get(1));
    }

    /** Opens a page in a window of its own, so that it is drawn however many others are open. */
    Tab open(String url) {
        String target = call("", "Target.createTarget", Map.of("url", "about:blank", "newWindow", true))
                .get("targetId")
                .asText();
        String session = call("", "Target.attachToTarget", Map.of("targetId", target, "flatten", true))
                .get("sessionId")
                .asText();
        Tab tab = new Tab(this, target, session);
        sessions.put(session, tab::hear);
        tab.load(url);
        return tab;
    }

    /** An empty page of 640 by 480, for the game. */
    Tab openSmall() {
        Tab tab = open("about:blank");
        tab.resize(640, 480);
        return tab;
    }

    /** @param session empty for the browser itself */
    JsonNode call(String session, String method, Map<String, ?> parameters) {
        int id = ids.incrementAndGet();
        CompletableFuture<JsonNode> answer = new CompletableFuture<>();
        answers.put(id, answer);
        Map<String, Object> request = new HashMap<>(Map.of("id", id, "method", method, "params", parameters));
        if (!session.isEmpty()) {
            request.put("sessionId", session);
        }
        socket.sendText(JsonText.write(request), true).join();
        JsonNode reply =
                answer.orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
        if (method.equals("Runtime.evaluate")
                && reply.at("/error/message").asText().contains("navigated")) {
            // The page went elsewhere by itself meanwhile, so the next one is asked.
            return call(session, method, parameters);
        }
        assertThat(reply.has("error")).as("%s: %s", method, reply).isFalse();
        return reply.get("result");
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        incoming.append(part);
        if (last) {
            JsonNode message = JsonText.read(incoming.toString());
            incoming.setLength(0);
            if (message.has("id")) {
                answers.remove(message.get("id").asInt()).complete(message);
            } else {
                sessions.getOrDefault(message.path("sessionId").asText(), unheard -> {})
                        .accept(message);
            }
        }
        from.request(1);
        return null;
    }

    @Override
    public void close() throws IOException, InterruptedException {
        List<ProcessHandle> helpers = process.descendants().toList();
        process.destroyForcibly().waitFor();
        helpers.forEach(ProcessHandle::destroyForcibly);
        try (Stream<Path> files = Files.walk(profile)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }
}
