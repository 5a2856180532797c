package doppel.cli.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The real client, in Chromium. */
@ExtendWith(Chromium.Shared.class)
class PlayInTheBrowserIT {
    @TempDir
    Path folder;

    private LinkedGame serve(Object... flags) throws IOException {
        return new LinkedGame(folder.resolve("home"), flags);
    }

    @Test
    void aLinkLeadsToAKillAReloadAndADemo(Chromium browser) throws IOException {
        try (Tab tab = browser.openSmall()) {
            GameNight.playIn(tab, "chromium", folder);
        }
    }

    @Test
    void withNoWebGlItSaysSoAndShowsTheMapFromAbove(Chromium browser) throws IOException {
        try (LinkedGame game = serve("--iwad", "builtin");
                Tab tab = browser.openSmall()) {
            tab.runInEachPage("""
                    const own = HTMLCanvasElement.prototype.getContext;
                    HTMLCanvasElement.prototype.getContext = function (kind) { return kind === "2d" ? own.call(this, kind) : null; };""");
            tab.go(game.url("/join?name=Ann"));
            tab.await("document.querySelector('#above').contentDocument?.querySelector('canvas')");
            assertThat(tab.texts("#status")).singleElement().asString().contains("no WebGL 2");
        }
    }

    @Test
    void damagedDemosAndStreamsGiveMessages(Chromium browser) throws IOException {
        Path demos = Files.createDirectories(folder.resolve("demos"));
        try (LinkedGame game =
                        serve("--iwad", "builtin", "--list-demos", demos, "--record", demos.resolve("live.demo.zip"));
                Tab tab = browser.openSmall()) {
            tab.go(game.url("/watch?demo=/client/main.js"));
            game.until(tab, "a refusal", () -> tab.ending().contains("is not a save or a demo"));

            // Once the game is on, each message keeps its type and loses the rest.
            tab.runInEachPage("""
                    const data = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data").get;
                    Object.defineProperty(MessageEvent.prototype, "data", { get() {
                      const whole = data.call(this);
                      return globalThis.damaging && whole instanceof ArrayBuffer ? new Uint8Array(whole).fill(255, 1).buffer : whole;
                    } });""");
            tab.go(game.url("/join?name=Ann"));
            game.play(tab, 35);
            assertThat(tab.evaluate("(await (await fetch('/demos.json')).json()).demos.length")
                            .asInt())
                    .as("a match that is under way is not listed")
                    .isZero();
            tab.evaluate("globalThis.damaging = true");
            game.until(tab, "a refusal", () -> tab.ending().contains("not Doppel's protocol"));
        }
        byte[] whole = Files.readAllBytes(demos.resolve("live.demo.zip"));
        Arrays.fill(whole, 200, whole.length - 200, (byte) 7);
        try (LinkedGame game = serve("--iwad", "builtin", "--list-demos", demos);
                Tab tab = browser.openSmall()) {
            tab.go(game.url("/watch"));
            tab.await("document.querySelector('#demo-list a')");
            tab.screenshot("watch-list");
            tab.follow("#demo-list a");
            game.until(tab, "the listed demo", () -> tab.demoSeconds() >= 0);
            tab.drop("broken.demo.zip", whole);
            game.until(tab, "a refusal", () -> tab.ending().contains("broken.demo.zip is damaged"));
        }
    }
}
