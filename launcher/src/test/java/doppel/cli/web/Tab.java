package doppel.cli.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.common.wire.JsonText;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.awaitility.Awaitility;

/** One page. Closing it fails if a script threw, or broke the content security policy. */
final class Tab implements GamePage, AutoCloseable {
    /** JavaScript for the files that the browser keeps for the game. */
    static final String STORE = "(await (await import('/client/store.js')).Store.open())";

    /** Software WebGL takes whole cores, so the game's triangles are drawn only for a picture. All else is done as ever. */
    private static final String DRAW_ON_DEMAND = """
            var drawing = false, drawCalls = 0;
            for (const name of ["clear", "drawArrays", "drawElements"]) {
              const own = WebGL2RenderingContext.prototype[name];
              WebGL2RenderingContext.prototype[name] = function (...values) {
                drawCalls++;
                if (drawing) own.apply(this, values);
              };
            }""";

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
        runInEachPage(DRAW_ON_DEMAND);
        resize(1200, 720);
        go(url);
    }

    /** Goes where a link leads. */
    void follow(String selector) {
        go(evaluate("document.querySelector(%s).href".formatted(JsonText.write(selector)))
                .asText());
    }

    @Override
    public void go(String url) {
        call("Page.navigate", Map.of("url", url));
        await("location.href.startsWith(%s) && document.readyState === 'complete'".formatted(JsonText.write(url)));
    }

    void resize(int width, int height) {
        call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    void hear(JsonNode event) {
        if (event.path("method").asText().equals("Runtime.consoleAPICalled")) {
            System.out.println("console: " + event.at("/params/args").findValuesAsText("value"));
        }
        if (event.path("method").asText().equals("Runtime.exceptionThrown")
                || event.at("/params/entry/source").asText().equals("security")) {
            faults.add(event.get("params").toString());
        }
    }

    /** The value of some JavaScript, which may use {@code await}. */
    @Override
    public JsonNode evaluate(String script) {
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

    @Override
    public void key(String code, boolean down) {
        call("Input.dispatchKeyEvent", Map.of("type", down ? "keyDown" : "keyUp", "code", code, "key", code));
    }

    /** Writes in the game, as into its line of chat. */
    void type(String text) {
        text.codePoints()
                .forEach(letter ->
                        call("Input.dispatchKeyEvent", Map.of("type", "keyDown", "key", Character.toString(letter))));
    }

    List<String> storedFiles() {
        return evaluate("(await %s.list()).map(({ path }) => ({ path }))".formatted(STORE))
                .findValuesAsText("path");
    }

    /** Drops a file on the page. */
    void drop(String name, byte[] bytes) {
        evaluate("""
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([Uint8Array.from(atob('%s'), (c) => c.charCodeAt(0))], '%s'));
                dispatchEvent(new DragEvent('drop', { dataTransfer }))""".formatted(Base64.getEncoder().encodeToString(bytes), name));
    }

    /** Chooses a file of this machine in a file input. */
    void pick(String selector, Path file) {
        JsonNode input = call(
                "Runtime.evaluate",
                Map.of("expression", "document.querySelector(%s)".formatted(JsonText.write(selector))));
        call(
                "DOM.setFileInputFiles",
                Map.of("objectId", input.at("/result/objectId"), "files", List.of(file.toString())));
    }

    /** Types into an input, and submits its form. */
    void submit(String selector, String text) {
        evaluate("document.querySelector(%s).select()".formatted(JsonText.write(selector)));
        call("Input.insertText", Map.of("text", text));
        evaluate("document.querySelector(%s).form.requestSubmit()".formatted(JsonText.write(selector)));
    }

    @Override
    public byte[] picture() {
        int calls = evaluate("drawing = true; drawCalls").asInt();
        await("drawCalls > %d || !document.querySelector('#game:not([hidden])')".formatted(calls));
        String png = call("Page.captureScreenshot", Map.of()).get("data").asText();
        evaluate("drawing = false");
        return Base64.getDecoder().decode(png);
    }

    void becomePhone(int width, int height) {
        call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", true));
        call("Emulation.setTouchEmulationEnabled", Map.of("enabled", true));
    }

    /**
     * @param type touchStart, touchMove or touchEnd
     * @param places the x and y of each finger
     */
    void touch(String type, int... places) {
        List<Map<String, Integer>> fingers = IntStream.range(0, type.equals("touchEnd") ? 0 : places.length / 2)
                .mapToObj(id -> Map.of("id", id, "x", places[2 * id], "y", places[2 * id + 1]))
                .toList();
        call("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", fingers));
    }

    /** Clicks with the mouse, some way from an element's centre. */
    void click(String selector, double right, double down) {
        JsonNode box = evaluate(
                "document.querySelector(%s).getBoundingClientRect().toJSON()".formatted(JsonText.write(selector)));
        double x = box.get("x").asDouble() + box.get("width").asDouble() / 2 + right;
        double y = box.get("y").asDouble() + box.get("height").asDouble() / 2 + down;
        for (String type : List.of("mousePressed", "mouseReleased")) {
            call("Input.dispatchMouseEvent", Map.of("type", type, "x", x, "y", y, "button", "left", "clickCount", 1));
        }
    }

    /** Pastes the clipboard into whatever has the focus. */
    void paste() {
        call("Input.dispatchKeyEvent", Map.of("type", "keyDown", "commands", List.of("paste")));
    }

    void setMinimised(boolean minimised) {
        JsonNode window = browser.call("", "Browser.getWindowForTarget", Map.of("targetId", target))
                .get("windowId");
        browser.call(
                "",
                "Browser.setWindowBounds",
                Map.of("windowId", window, "bounds", Map.of("windowState", minimised ? "minimized" : "normal")));
    }

    /** Has a script run before each later page's own. */
    void runInEachPage(String script) {
        call("Page.enable", Map.of());
        call("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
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
