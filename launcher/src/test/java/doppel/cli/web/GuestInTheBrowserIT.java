package doppel.cli.web;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.cli.Doppel;
import doppel.cli.net.Testbed;
import doppel.client.connection.Client;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.Meta;
import doppel.common.doom.bots.InputScript;
import doppel.common.doom.world.Thing;
import doppel.common.link.Faults;
import doppel.common.math.Fixed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** What a guest has on the desktop, in Chromium and on a phone. */
@ExtendWith(Chromium.Shared.class)
class GuestInTheBrowserIT {
    @TempDir
    Path folder;

    private LinkedGame serve(Object... flags) throws IOException {
        return new LinkedGame(folder.resolve("home"), flags);
    }

    @Test
    void aPhoneOnPlainHttpGivesThePasswordPlaysByTouchAndKeepsASave(Chromium browser) throws IOException {
        String name = "<img src=x>";
        try (LinkedGame game = serve("--iwad", "builtin", "--no-monsters", "--password", "secret");
                Tab tab = browser.openSmall()) {
            tab.becomePhone(740, 360);
            String link = game.url("/join").replace("127.0.0.1", Chromium.PLAIN_HOST);
            tab.go(link);
            tab.await(
                    "document.querySelector('#ask:not([hidden])') && document.querySelector('#insecure:not([hidden])')");
            tab.screenshot("phone-door");
            tab.submit("#answer", name);
            tab.await("document.querySelector('#ask:not([hidden]) [type=password]')");
            tab.submit("#answer", "secret");
            game.play(tab, 35);
            assertThat(tab.evaluate(
                                    "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)")
                            .asInt())
                    .isBetween(500_000, 3_000_000);
            game.joinFromTheDesktop(Testbed.login("Bob").withPassword("secret"), Faults.NONE);

            Thing body = game.body(name);
            int[] start = {body.x(), body.y(), body.angle()};
            tab.touch("touchStart", 100, 250);
            tab.touch("touchMove", 100, 190);
            game.until(tab, "a walk", () -> Fixed.distance(body.x() - start[0], body.y() - start[1]) > Fixed.of(64));
            tab.screenshot("phone-play");
            tab.touch("touchEnd", 0, 0);
            tab.touch("touchStart", 450, 150);
            tab.touch("touchMove", 520, 150);
            tab.touch("touchEnd", 0, 0);
            game.until(tab, "a turn to the right", () -> body.angle() - start[2] < 0);

            game.ask("save evening");
            game.until(tab, "the copy", () -> tab.storedFiles().contains("saves/evening.save.zip"));
            tab.touch("touchStart", 710, 28);
            tab.touch("touchEnd", 0, 0);
            game.until(tab, "the menu", () -> tab.title().startsWith("Main menu"));
            tab.screenshot("phone-menu");
            tab.evaluate("document.querySelector('#show-files').click()");
            tab.await("document.querySelector('#files[open] a[download]')");
            tab.screenshot("phone-files");
            assertThat(Meta.of(kept(tab, "evening.save.zip")).players()).contains(name);
            assertThat(tab.holds("document.querySelector('img')")).isFalse();

            int seat = game.player(name).orElseThrow().seat();
            tab.go("about:blank");
            tab.go(link);
            game.play(tab, 10);
            assertThat(game.player(name).orElseThrow().seat()).isEqualTo(seat);
        }
    }

    /** A copy of a file in the browser's storage, which must verify. */
    private Path kept(Tab tab, String ending) throws IOException {
        String bytes = tab.evaluate("""
                const store = %s;
                const file = (await store.list()).find((kept) => kept.path.endsWith('%s'));
                btoa(Array.from(new Uint8Array(await file.blob.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(''))""".formatted(Tab.STORE, ending)).asText();
        Path file =
                Files.write(folder.resolve("kept" + ending), Base64.getDecoder().decode(bytes));
        new Doppel(folder).run("verify", file, "--json").json();
        return file;
    }

    @Test
    void aGuestHasTheMouseAGamepadSoundChatAndVotesAndReconnects(Chromium browser) throws IOException {
        try (LinkedGame game = serve("--iwad", "builtin", "--no-monsters", "--votes", "all");
                Tab tab = browser.openSmall()) {
            tab.resize(320, 200);
            // Sounds have one channel, and music has two.
            tab.runInEachPage("""
                    var sockets = [], heardChannels = new Set(), pad = null;
                    WebSocket = class extends WebSocket { number = sockets.push(this); };
                    navigator.getGamepads = () => [pad];
                    const start = AudioBufferSourceNode.prototype.start;
                    AudioBufferSourceNode.prototype.start = function (...times) {
                      if (this.buffer.getChannelData(0).some((sample) => sample > 0.01)) heardChannels.add(this.buffer.numberOfChannels);
                      start.apply(this, times);
                    };""");
            tab.go(game.url("/join?name=Ann"));
            game.play(tab, 5);
            tab.tap("KeyT");
            game.play(tab, 5);
            tab.type("/vote map MAP02");
            tab.tap("Enter");
            game.until(tab, "the vote", () -> tab.title().startsWith("MAP02"));

            game.joinFromTheDesktop(Testbed.login("Bob"), Faults.NONE);
            game.until(tab, "Ann", () -> game.player("Ann").isPresent());
            int angle = game.body("Ann").angle();
            tab.click("#view", 0, 0);
            game.until(tab, "the lock", () -> tab.holds("document.pointerLockElement"));
            tab.evaluate("view.dispatchEvent(new MouseEvent('mousemove', { movementX: 500 }))");
            game.until(tab, "a turn to the right", () -> game.body("Ann").angle() - angle < 0);

            // The right trigger.
            tab.evaluate("pad = { mapping: 'standard', axes: [], buttons: { 7: { pressed: true } } }");
            game.until(tab, "a shot and music", () -> tab.holds("heardChannels.has(1) && heardChannels.has(2)"));
            tab.evaluate("pad.buttons = []; pad.axes = [0, 0, -1, 0]");
            game.until(tab, "a turn to the left", () -> game.body("Ann").angle() - angle > 0);

            int seat = game.player("Ann").orElseThrow().seat();
            tab.evaluate("const lost = sockets.at(-1); lost.close()");
            game.until(tab, "a new link", () -> tab.holds("sockets.at(-1) !== lost"));
            game.play(tab, 70);
            game.until(tab, "Ann's return", () -> game.player("Ann").isPresent());
            assertThat(game.player("Ann").orElseThrow().seat()).isEqualTo(seat);
        }
    }

    @Test
    void aHiddenTabPlaysOnAndRecordsADemo(Chromium browser) throws IOException {
        try (LinkedGame game = serve("--iwad", "builtin", "--no-monsters");
                Tab tab = browser.openSmall()) {
            tab.go(game.url("/join?name=Ann"));
            game.play(tab, 5);
            tab.tap("F10");
            game.play(tab, 5);
            tab.setMinimised(true);
            tab.await("document.hidden");
            game.play(tab, 70);
            tab.setMinimised(false);
            tab.await("!document.hidden");
            tab.tap("F10");
            game.play(tab, 70);
            assertThat(Meta.of(kept(tab, DemoRecorder.ENDING)).length()).isGreaterThanOrEqualTo(Duration.ofSeconds(1));
        }
    }

    @Test
    void at150MillisecondsItIsCorrectedNoMoreThanTheDesktop(Chromium browser) throws IOException {
        try (LinkedGame game = serve("--iwad", "builtin", "--file", GameNight.corridor(folder), "--no-monsters");
                Tab tab = browser.openSmall()) {
            tab.resize(320, 200);
            tab.go(game.url("/join?name=Ann&lag=150"));
            game.agreeToDownload(tab);
            game.play(tab, 35);
            Client desktop = game.joinFromTheDesktop(Testbed.login("Bob"), Faults.lag(150, 0));
            desktop.steerWith(InputScript.parse("walk", "35 50 0 0\n35 -50 0 0").repeated());
            game.until(tab, "Ann", () -> game.player("Ann").isPresent());
            // A machine that stalls a client has it corrected once, while a wrong prediction would be in every walk.
            game.until(tab, "a walk with no more corrections", () -> {
                long before = surplusCorrections(tab, desktop);
                for (String key : List.of("KeyW", "KeyS", "KeyW", "KeyS")) {
                    int x = game.body("Ann").x();
                    tab.key(key, true);
                    game.play(tab, 25);
                    game.until(tab, "a walk", () -> Math.abs(game.body("Ann").x() - x) > Fixed.of(32));
                    tab.key(key, false);
                }
                return surplusCorrections(tab, desktop) <= before;
            });
            assertThat(game.ask("status").at("/players/0/ping").asInt()).isGreaterThanOrEqualTo(150);
        }
    }

    private static long surplusCorrections(Tab tab, Client desktop) {
        return tab.netStats().required("corrections").asLong() - desktop.stats().corrections();
    }
}
