package doppel.cli.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.Background;
import doppel.cli.net.Testbed;
import doppel.common.doom.wad.WadBuilder;
import doppel.common.link.Faults;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** A broadcast, watched and rewound in Chromium. The page's title names the map that is showing. */
@ExtendWith(Chromium.Shared.class)
class TvInTheBrowserIT {
    @TempDir
    Path home;

    @Test
    void aViewerWhoComesBeforeTheFirstPictureIsOfferedItsFiles(Chromium browser) throws IOException {
        Path wad = new WadBuilder().lump("FILLER", "text").writeTo(home.resolve("extra.wad"));
        try (LinkedGame game = new LinkedGame(home, "--iwad", "builtin", "--file", wad);
                Background relay = game.doppel.startHere(
                        (Object[]) ("tv " + game.address + " --room later --bind 127.0.0.1 --port 0 --http 0 --no-lan")
                                .split(" "));
                Tab tab = browser.openSmall()) {
            tab.go("http://" + relay.next().path("http").asText() + "/join?name=Vic");
            game.until(
                    tab, "the wait", () -> relay.ask("status").path("viewers").asInt() == 1);

            game.ask("open later");

            game.agreeToDownload(tab);
            game.until(
                    tab, "the file", () -> tab.storedFiles().stream().anyMatch(path -> path.startsWith("downloads/")));
        }
    }

    @Test
    void aViewerGoesBackToTheLastMapAndReturnsToLive(Chromium browser) throws IOException {
        try (LinkedGame game = new LinkedGame(home, "--iwad", "builtin", "--mode", "deathmatch", "--bots", 3);
                Background relay = game.doppel.startHere(
                        "tv", game.address, "--bind", "127.0.0.1", "--port", 0, "--http", 0, "--no-lan", "--delay", 1);
                Tab tab = browser.openSmall()) {
            String site = "http://" + relay.next().path("http").asText();
            game.joinFromTheDesktop(Testbed.login("Ann"), Faults.NONE);
            tab.go(site + "/join?name=Vic");
            game.until(tab, "the broadcast", () -> tab.title().contains("Broadcast of MAP01"));
            game.ask("map MAP02");
            game.until(tab, "the next map", () -> tab.title().contains("Broadcast of MAP02"));
            tab.screenshot("tv-live");

            game.until(tab, "a click on the timeline", () -> {
                tab.click("canvas", -297, 98);
                return tab.title().contains("Broadcast of MAP01");
            });
            tab.screenshot("tv-rewound");
            tab.tap("Space");
            tab.becomePhone(360, 640);
            tab.touch("touchStart", 180, 300);
            tab.touch("touchEnd");
            assertThat(tab.texts("#touch button:not([hidden])"))
                    .contains("Pause", "Camera", "Player", "Live", "Chat")
                    .doesNotContain("Fire");
            tab.screenshot("tv-phone");
            JsonNode live = tab.evaluate("document.querySelector('[data-key=PadRS]').getBoundingClientRect().toJSON()");
            tab.touch("touchStart", live.get("x").asInt() + 10, live.get("y").asInt() + 10);
            tab.touch("touchEnd");
            game.until(tab, "live again", () -> tab.title().contains("Broadcast of MAP02"));

            assertThat(relay.ask("status").path("viewers").asInt()).isOne();
            assertThat(game.ask("status").path("players").findValuesAsText("name"))
                    .contains("Ann")
                    .doesNotContain("Vic");
            tab.go(site + "/");
            game.until(tab, "the relay's page", () -> tab.holds("document.body.innerText.includes('Ann')"));
            assertThat(tab.evaluate("document.body.innerText").asText()).contains("1 s behind");
            tab.screenshot("tv-page");
        }
    }
}
