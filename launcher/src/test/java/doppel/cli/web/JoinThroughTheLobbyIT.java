package doppel.cli.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.Background;
import doppel.cli.Doppel;
import doppel.common.Needs;
import doppel.server.page.ClientPages;
import java.io.IOException;
import java.nio.file.Path;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** A host with no web port sends a lobby's link, to the second of its rooms. */
@ExtendWith(Chromium.Shared.class)
class JoinThroughTheLobbyIT {
    private Background lobby;
    private Background server;
    private String link;

    @BeforeEach
    void serve(@TempDir Path folder) throws IOException {
        Needs.that(ClientPages.areBuilt(), "the browser client was not built");
        Doppel doppel = new Doppel(folder.resolve("home"));
        lobby = doppel.startHere("lobby", "--bind", "127.0.0.1", "--port", 0);
        String address = lobby.next().required("listening").asText();
        server = doppel.startHere(
                "serve",
                "--iwad",
                "builtin",
                "--file",
                GameNight.corridor(folder),
                "--bind",
                "127.0.0.1",
                "--port",
                0,
                "--no-lan",
                "--autosave",
                0,
                "--lobby",
                address);
        server.next();
        link = "http://" + address + "/r/"
                + server.ask("open duel password=x").required("code").asText() + "/join";
    }

    @AfterEach
    void stop() throws IOException {
        server.close();
        lobby.close();
    }

    private Tab openOnceListed(Chromium browser) {
        Tab tab = browser.open(link.replaceFirst("/r/.*", "/healthz"));
        Awaitility.await()
                .atMost(Chromium.PATIENCE)
                .pollInSameThread()
                .until(() ->
                        tab.evaluate("(await fetch('%s')).ok".formatted(link)).asBoolean());
        return tab;
    }

    private JsonNode players(String room) {
        return server.ask("in " + room + " status").path("players");
    }

    @Test
    void aFriendGivesANameAndThePasswordFetchesTheMapAndPlays(Chromium browser) throws IOException {
        try (Tab tab = openOnceListed(browser)) {
            tab.go(link);
            tab.await("!ask.hidden");
            tab.submit("#answer", "Ann");
            tab.await("!ask.hidden && answer.type === 'password'");
            tab.submit("#answer", "x");
            tab.await("document.title.startsWith('Download?')");
            tab.tap("Enter");
            tab.await("JSON.parse(doppel.netStats()).commands > 10");

            assertThat(players("duel").findValuesAsText("name")).containsExactly("Ann");
            assertThat(players("main")).isEmpty();
            tab.screenshot("lobby-playing");
        }
    }

    @Test
    void aBrowserThatCannotPlayGetsTheMapFromAbove(Chromium browser) throws IOException {
        try (Tab tab = openOnceListed(browser)) {
            tab.go(link.replace("/join", "/"));
            tab.await("!joining.hidden");
            assertThat(tab.texts("#ways code")).containsExactly(link, "doppel join " + link);

            tab.runInEachPage("""
                    const own = HTMLCanvasElement.prototype.getContext;
                    HTMLCanvasElement.prototype.getContext = function (kind) { return kind === "2d" ? own.call(this, kind) : null; };""");
            tab.go(link);
            tab.await("frames[0]?.unlock?.hidden === false");
            tab.evaluate("frames[0].password.value = 'x'; frames[0].unlock.requestSubmit()");
            tab.await("frames[0].curtain.hidden && frames[0].watchers.textContent === '1 watching'");

            assertThat(players("duel").findValuesAsText("name")).containsExactly("Browser");
            tab.screenshot("lobby-from-above");
        }
    }
}
