package doppel.cli.web;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.common.wire.JsonText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A page with the game in it, in either browser, known as its player knows it. */
interface GamePage {
    /** Loads an address in place of what is showing. */
    void go(String url);

    /** The value of some JavaScript. */
    JsonNode evaluate(String script);

    /** @param code as in a keyboard event, such as {@code ArrowLeft} */
    void key(String code, boolean down);

    /** What is on the screen, as a PNG. */
    byte[] picture();

    default void tap(String code) {
        key(code, true);
        key(code, false);
    }

    default boolean holds(String condition) {
        return evaluate("Boolean(" + condition + ")").asBoolean();
    }

    /** It names the map, and the menu that is open. */
    default String title() {
        return evaluate("document.title").asText();
    }

    /** Why the game or the demo is over; empty until it is. */
    default String ending() {
        return evaluate(
                        "document.querySelector('#again:not([hidden])') ? document.querySelector('#status').textContent : ''")
                .asText();
    }

    default JsonNode netStats() {
        return JsonText.read(evaluate("globalThis.doppel?.netStats() ?? '{}'").asText());
    }

    /** A demo's time, in seconds; -1 until one is showing. */
    default int demoSeconds() {
        String[] clock = JsonText.read(
                        evaluate("globalThis.doppel?.moment() ?? '{}'").asText())
                .path("at")
                .asText("0:-1")
                .split(":", -1);
        return 60 * Integer.parseInt(clock[0]) + Integer.parseInt(clock[1]);
    }

    /** Keeps a picture for people to look at, if {@code -Ddoppel.shots} names a folder for them. */
    default void screenshot(String name) throws IOException {
        String folder = System.getProperty("doppel.shots");
        if (folder != null) {
            Files.write(Files.createDirectories(Path.of(folder)).resolve(name + ".png"), picture());
        }
    }
}
