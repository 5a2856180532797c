package doppel.cli.web;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.Doppel;
import doppel.client.connection.ConnectionState;
import doppel.client.connection.Login;
import doppel.client.embed.GameGuest;
import doppel.common.Needs;
import doppel.common.doom.content.Content;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Sector;
import doppel.common.link.Address;
import doppel.common.math.Fixed;
import doppel.common.state.Table;
import doppel.common.state.Trajectory;
import doppel.common.state.World;
import doppel.examples.gems.Gems;
import doppel.server.doom.DoomGame;
import doppel.server.embed.GameHost;
import doppel.server.game.RoomSettings;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(Chromium.Shared.class)
class ServerPageTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";
    private static final Address LOOPBACK = new Address("127.0.0.1", 0);

    /** Where the canvas has the first player's colour, as the mean of those pixels from its centre; null if nowhere. */
    private static final String FIND_MARKER = """
            function marker() {
              const colour = parseInt(players.firstChild?.style.getPropertyValue("--mark").slice(1), 16);
              const { width, height } = map;
              const { data } = map.getContext("2d").getImageData(0, 0, width, height);
              let [count, x, y] = [0, 0, 0];
              for (let at = 0; at < width * height; at++) {
                if (((data[4 * at] << 16) | (data[4 * at + 1] << 8) | data[4 * at + 2]) === colour) {
                  [count, x, y] = [count + 1, x + (at % width), y + Math.floor(at / width)];
                }
              }
              return count ? { x: x / count - width / 2, y: y / count - height / 2 } : null;
            }
            """;

    @TempDir
    Path home;

    @Test
    void itFollowsABotThroughAFreedoomMap(Chromium browser) throws IOException {
        Path iwad = Needs.iwad("freedoom2.wad");
        try (Doppel.Running server = new Doppel(home)
                .start(
                        "serve",
                        "--iwad",
                        iwad,
                        "--bots",
                        1,
                        "--god",
                        "--bind",
                        "127.0.0.1",
                        "--port",
                        0,
                        "--http",
                        0)) {
            JsonNode listening = server.next();
            try (Tab tab = browser.open("http://" + listening.required("http").asText())) {
                tab.evaluate(FIND_MARKER);
                tab.await("curtain.hidden && (globalThis.start = marker())");
                tab.await("marker() && Math.hypot(marker().x - start.x, marker().y - start.y) > 40");
                assertThat(tab.texts("#players th"))
                        .containsExactly(server.ask("status").get("players").findParents("bot").stream()
                                .filter(player -> player.get("bot").asBoolean())
                                .map(bot -> bot.get("name").asText())
                                .toArray(String[]::new));
                assertThat(tab.texts("#facts").get(0)).startsWith("MAP01 · coop");
                tab.screenshot("page");

                tab.evaluate("document.querySelector('#players th').click()");
                tab.await("marker() && Math.hypot(marker().x, marker().y) < 20");
                tab.screenshot("following");

                server.ask("map MAP02");
                tab.await("facts.textContent.startsWith('MAP02') && marker()");
                tab.resize(420, 900);
                tab.screenshot("phone");
                server.ask("quit");
                tab.await("!retry.hidden && notice.textContent.includes('ended')");
            }
        }
    }

    @Test
    void aDoorIsDrawnUntilItOpens(Chromium browser) {
        DoomGame game = new DoomGame(Content.builtin(), DoomOptions.of(Mode.COOP));
        try (GameHost host = new GameHost(game, home);
                GameGuest player = new GameGuest(host.connect(), Login.of("Ann", null), game::schema);
                Tab tab = browser.open("http://" + host.listenHttp(LOOPBACK))) {
            // With nobody playing, the world would stand still.
            player.runUntil(() -> player.client().state() == ConnectionState.IN_PLAY);
            tab.evaluate("""
                    function doorPixels() {
                      const { data } = map.getContext("2d").getImageData(0, 0, map.width, map.height);
                      return data.filter((red, at) => at % 4 === 0 && red === 0xff && data[at + 1] === 0xb1).length;
                    }
                    """);
            tab.await("curtain.hidden && doorPixels() > 0");
            host.inspect(ServerPageTest::raiseEveryCeiling);
            tab.await("doorPixels() === 0");
        }
    }

    /** As a door does it: one trajectory, and nothing more is sent. */
    private static Table raiseEveryCeiling(World world) {
        Table sectors = world.table(Sector.LAYOUT);
        Trajectory ceiling = requireNonNull(
                Sector.LAYOUT.trajectory(Sector.LAYOUT.field("ceiling").orElseThrow()));
        for (int slot = 0; slot < sectors.slots(); slot++) {
            sectors.set(slot, ceiling.speed().index(), Fixed.of(2));
            sectors.set(slot, ceiling.start().index(), world.tic());
            sectors.set(slot, ceiling.to().index(), sectors.get(slot, ceiling.from()) + Fixed.of(128));
        }
        return sectors;
    }

    @Test
    void aPasswordIsAskedForAlsoOnPlainHttpAndWhatPlayersWriteStaysText(Chromium browser) throws IOException {
        DoomGame game = new DoomGame(Content.builtin(), DoomOptions.of(Mode.DEATHMATCH));
        try (GameHost host = new GameHost(game, home, RoomSettings.DEFAULT.withPassword("sésame"));
                GameGuest player =
                        new GameGuest(host.connect(), Login.of(MARKUP, null).withPassword("sésame"), game::schema);
                Tab tab = browser.open("http://" + Chromium.PLAIN_HOST + ":"
                        + host.listenHttp(LOOPBACK).port())) {
            assertThat(tab.evaluate("crypto.subtle === undefined").asBoolean()).isTrue();
            tab.await("!unlock.hidden");
            tab.submit("#password", "sesame");
            tab.await("!unlock.hidden && /wrong/i.test(notice.textContent)");
            assertThat(tab.texts("#players tr")).isEmpty();
            tab.screenshot("password");

            tab.submit("#password", "sésame");
            tab.await("curtain.hidden");
            player.runUntil(() -> player.client().state() == ConnectionState.IN_PLAY);
            player.client().say("<b>" + MARKUP);
            player.client().update(System.nanoTime());
            tab.await("chat.textContent.includes('<b>') && players.children.length > 0");
            assertThat(tab.texts("#players th")).containsExactly(MARKUP);
            assertThat(tab.texts("#chat li")).contains(MARKUP + "<b>" + MARKUP);
            assertThat(tab.texts("aside img, aside b")).isEmpty();
            tab.screenshot("markup");
        }
    }

    @Test
    void aRoomThatTakesNoSpectatorsSaysSo(Chromium browser) {
        RoomSettings closed = RoomSettings.DEFAULT.withMaxSpectators(0);
        try (GameHost host = new GameHost(new Gems(), home, closed);
                Tab tab = browser.open("http://" + host.listenHttp(LOOPBACK))) {
            tab.await("!retry.hidden");
            assertThat(tab.texts("#notice").get(0)).contains("spectators");
        }
    }

    @Test
    void onlyAGamesWebFolderIsServedAndUnderAStrictPolicy() throws Exception {
        try (GameHost host = new GameHost(new Gems(), home)) {
            String site = "http://" + host.listenHttp(LOOPBACK);
            assertThat(get(site + "/games.json").body()).isEqualTo("[\"gems\"]\n");
            assertThat(get(site + "/games/gems/").headers().firstValue("Content-Security-Policy"))
                    .hasValueSatisfying(policy -> assertThat(policy).startsWith("default-src 'self';"));
            for (String path :
                    List.of("gems/../Gems.class", "gems/%2e%2e/Gems.class", "gems//x.js", "gems/x.js", "maze/")) {
                assertThat(get(site + "/games/" + path).statusCode()).as(path).isEqualTo(404);
            }
        }
    }

    @Test
    void doomsRadarIsItsOwnFileAndIsStillServedAtTheRoot() throws Exception {
        try (GameHost host = new GameHost(new DoomGame(Content.builtin(), DoomOptions.of(Mode.COOP)), home)) {
            String site = "http://" + host.listenHttp(LOOPBACK);
            assertThat(get(site + "/games.json").body()).isEqualTo("[]\n");
            assertThat(get(site + "/page.js").body()).doesNotContainIgnoringCase("doom");
            for (String file : List.of("radar.js", "plan.js", "scores.js")) {
                assertThat(get(site + "/" + file).body())
                        .contains("export")
                        .isEqualTo(get(site + "/games/doom/" + file).body());
            }
        }
    }

    private static HttpResponse<String> get(String url) throws IOException, InterruptedException {
        return HttpClient.newHttpClient()
                .send(HttpRequest.newBuilder(URI.create(url)).build(), HttpResponse.BodyHandlers.ofString());
    }
}
