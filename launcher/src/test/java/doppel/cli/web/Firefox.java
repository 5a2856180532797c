package doppel.cli.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.common.wire.JsonText;
import java.io.IOException;
import java.net.NetworkInterface;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.awaitility.Awaitility;

/** Firefox with one page, driven through WebDriver BiDi. It calls its makers, so it starts only where it cannot reach them. */
final class Firefox implements GamePage, AutoCloseable, WebSocket.Listener {
    private static final int PORT = 9222;
    /** WebDriver's names for the keys that are not letters. */
    private static final Map<String, String> KEYS = Map.of(
            "Enter", "\uE006", "ControlLeft", "\uE009", "ArrowLeft", "\uE012", "ArrowRight", "\uE014", "Comma", ",");

    private final Process process;
    private final WebSocket socket;
    private final BlockingQueue<JsonNode> answers = new LinkedBlockingQueue<>();
    private final StringBuilder incoming = new StringBuilder();
    private final String context;

    Firefox(Path profile) throws IOException {
        assertThat(NetworkInterface.networkInterfaces().map(NetworkInterface::getName))
                .containsExactly("lo");
        Files.writeString(
                Files.createDirectories(profile).resolve("user.js"), "user_pref(\"webgl.force-enabled\", true);\n");
        ProcessBuilder builder = new ProcessBuilder(
                "firefox-esr",
                "--no-remote",
                "--profile",
                profile.toString(),
                "--remote-debugging-port",
                "" + PORT,
                "about:blank");
        builder.environment().put("HOME", profile.toString());
        process = builder.redirectErrorStream(true)
                .redirectOutput(profile.resolve("log").toFile())
                .start();
        HttpClient client = HttpClient.newHttpClient();
        socket = Awaitility.await("Firefox's start")
                .atMost(Chromium.PATIENCE)
                .ignoreExceptions()
                .until(
                        () -> client.newWebSocketBuilder()
                                .buildAsync(URI.create("ws://127.0.0.1:" + PORT + "/session"), this)
                                .join(),
                        Objects::nonNull);
        call("session.new", Map.of("capabilities", Map.of()));
        context = call("browsingContext.getTree", Map.of())
                .at("/contexts/0/context")
                .asText();
        call(
                "browsingContext.setViewport",
                Map.of("context", context, "viewport", Map.of("width", 640, "height", 480)));
    }

    /** Plays a {@link GameNight} in a folder; {@link FirefoxIT} starts this in a network of its own. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        try (Firefox firefox = new Firefox(folder.resolve("profile"))) {
            GameNight.playIn(firefox, "firefox", folder);
        }
    }

    private JsonNode call(String method, Map<String, ?> parameters) {
        socket.sendText(JsonText.write(Map.of("id", 1, "method", method, "params", parameters)), true)
                .join();
        try {
            JsonNode reply = answers.poll(Chromium.PATIENCE.toSeconds(), TimeUnit.SECONDS);
            assertThat(reply != null
                            && reply.has("result")
                            && !reply.get("result").has("exceptionDetails"))
                    .as("%s: %s", method, reply)
                    .isTrue();
            return reply.get("result");
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        incoming.append(part);
        if (last) {
            answers.add(JsonText.read(incoming.toString()));
            incoming.setLength(0);
        }
        from.request(1);
        return null;
    }

    @Override
    public void go(String url) {
        call("browsingContext.navigate", Map.of("context", context, "url", url, "wait", "complete"));
    }

    @Override
    public JsonNode evaluate(String script) {
        return call(
                        "script.evaluate",
                        Map.of("expression", script, "target", Map.of("context", context), "awaitPromise", true))
                .at("/result/value");
    }

    @Override
    public void key(String code, boolean down) {
        String value = KEYS.getOrDefault(code, code.replace("Key", "").toLowerCase(Locale.ROOT));
        Map<String, ?> action = Map.of("type", down ? "keyDown" : "keyUp", "value", value);
        call(
                "input.performActions",
                Map.of(
                        "context",
                        context,
                        "actions",
                        List.of(Map.of("type", "key", "id", "keys", "actions", List.of(action)))));
    }

    @Override
    public byte[] picture() {
        return Base64.getDecoder()
                .decode(call("browsingContext.captureScreenshot", Map.of("context", context))
                        .get("data")
                        .asText());
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }
}
