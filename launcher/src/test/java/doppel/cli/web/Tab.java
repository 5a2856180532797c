package doppel.cli.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.common.wire.JsonText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.awaitility.Awaitility;

/** One page. Closing it fails if a script threw, or broke the content security policy. */
final class Tab implements AutoCloseable {
    /** Names a folder for screenshots. */
    private static final String SHOTS_PROPERTY = "doppel.shots";

    private final Chromium browser;
    private final String target;
    private final String session;
    private final List<String> faults = new CopyOnWriteArrayList<>();

    Tab(Chromium browser, String target, String session) {
        this.browser = browser;
        this.target = target;
        this.session = session;
    }

    void load(String url) {
        call("Runtime.enable", Map.of());
        call("Log.enable", Map.of());
        resize(1200, 720);
        go(url);
    }

    /** Goes where a link leads. */
    void follow(String selector) {
        go(evaluate("document.querySelector(%s).href".formatted(JsonText.write(selector)))
                .asText());
    }

    private void go(String url) {
        call("Page.navigate", Map.of("url", url));
        await("location.href.startsWith(%s) && document.readyState === 'complete'".formatted(JsonText.write(url)));
    }

    void resize(int width, int height) {
        call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    void hear(JsonNode event) {
        if (event.path("method").asText().equals("Runtime.exceptionThrown")
                || event.at("/params/entry/source").asText().equals("security")) {
            faults.add(event.get("params").toString());
        }
    }

    /** The value of some JavaScript, which may use {@code await}. */
    JsonNode evaluate(String script) {
        JsonNode outcome = call(
                "Runtime.evaluate",
                Map.of("expression", script, "replMode", true, "awaitPromise", true, "returnByValue", true));
        assertThat(outcome.has("exceptionDetails"))
                .as("%s: %s", script, outcome)
                .isFalse();
        return outcome.at("/result/value");
    }

    void await(String condition) {
        Awaitility.await(condition)
                .atMost(Chromium.PATIENCE)
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(25))
                .failFast(() -> assertThat(faults).isEmpty())
                .until(() -> evaluate("Boolean(" + condition + ")").asBoolean());
    }

    /** The text of each element that a selector matches. */
    List<String> texts(String selector) {
        String script = "[...document.querySelectorAll(%s)].map((element) => element.textContent)";
        return Vectors.list(evaluate(script.formatted(JsonText.write(selector)))).stream()
                .map(JsonNode::asText)
                .toList();
    }

    /** @param code as in a keyboard event, such as {@code ArrowLeft} */
    void key(String code, boolean down) {
        call("Input.dispatchKeyEvent", Map.of("type", down ? "keyDown" : "keyUp", "code", code, "key", code));
    }

    /** Types into an input, and submits its form. */
    void submit(String selector, String text) {
        evaluate("document.querySelector(%s).select()".formatted(JsonText.write(selector)));
        call("Input.insertText", Map.of("text", text));
        evaluate("document.querySelector(%s).form.requestSubmit()".formatted(JsonText.write(selector)));
    }

    /** Keeps a picture for people to look at, if a folder for them was named. */
    void screenshot(String name) throws IOException {
        String folder = System.getProperty(SHOTS_PROPERTY);
        if (folder != null) {
            String png = call("Page.captureScreenshot", Map.of()).get("data").asText();
            Files.write(
                    Files.createDirectories(Path.of(folder)).resolve(name + ".png"),
                    Base64.getDecoder().decode(png));
        }
    }

    private JsonNode call(String method, Map<String, ?> parameters) {
        return browser.call(session, method, parameters);
    }

    @Override
    public void close() {
        browser.call("", "Target.closeTarget", Map.of("targetId", target));
        assertThat(faults).isEmpty();
    }
}
