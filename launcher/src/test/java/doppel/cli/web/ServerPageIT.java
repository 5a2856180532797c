package doppel.cli.web;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.Background;
import doppel.cli.Doppel;
import doppel.client.connection.ConnectionState;
import doppel.client.connection.Login;
import doppel.client.embed.GameGuest;
import doppel.common.Needs;
import doppel.common.archive.SaveFolder;
import doppel.common.doom.content.Content;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Sector;
import doppel.common.link.Address;
import doppel.common.math.Fixed;
import doppel.common.option.OptionValues;
import doppel.common.state.Table;
import doppel.common.state.Trajectory;
import doppel.common.state.World;
import doppel.examples.gems.Gems;
import doppel.server.admission.Bans;
import doppel.server.assembly.LocalServer;
import doppel.server.assembly.ReachSettings;
import doppel.server.doom.DoomGame;
import doppel.server.embed.GameHost;
import doppel.server.game.RoomSettings;
import doppel.server.page.ClientPages;
import doppel.server.room.Room;
import doppel.server.running.Storage;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(Chromium.Shared.class)
class ServerPageIT {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";
    private static final String WATCH = "/#room=main";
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

    /** How wide the walls are drawn, and whether there are some and none is cut by the canvas's edge. */
    private static final String FIND_WALLS = """
            function walls() {
              const { width, height } = map;
              const { data } = map.getContext("2d").getImageData(0, 0, width, height);
              let [left, right, cut] = [width, 0, false];
              for (let at = 0; at < width * height; at++) {
                const [x, y] = [at % width, Math.floor(at / width)];
                if (data[4 * at + 3] === 0) continue;
                cut ||= x === 0 || y === 0 || x === width - 1 || y === height - 1;
                if (Math.abs(data[4 * at] - 0xc5) < 40 && data[4 * at + 2] > data[4 * at + 1]) [left, right] = [Math.min(left, x), Math.max(right, x)];
              }
              return { width: right - left, whole: right > left && !cut };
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
            try (Tab tab = browser.open("http://" + listening.required("http").asText() + WATCH)) {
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
                Tab tab = browser.open("http://" + host.listenHttp(LOOPBACK) + WATCH)) {
            // With nobody playing, the world would stand still.
            player.runUntil(() -> player.client().state() == ConnectionState.IN_PLAY);
            tab.evaluate("""
                    function doorPixels() {
                      const { data } = map.getContext("2d").getImageData(0, 0, map.width, map.height);
                      return data.filter((red, at) => at % 4 === 0 && red === 0xff && data[at + 1] === 0xb1).length;
                    }
                    """);
            tab.await("curtain.hidden && doorPixels() > 0");
            host.inspect(ServerPageIT::raiseEveryCeiling);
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
                        + host.listenHttp(LOOPBACK).port() + WATCH)) {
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
    void aRoomThatTakesNoSpectatorsSaysSoAndCanStillBePlayed(Chromium browser) {
        RoomSettings closed = RoomSettings.DEFAULT.withMaxSpectators(0);
        try (GameHost host = new GameHost(new Gems(), home, closed);
                Tab tab = browser.open("http://" + host.listenHttp(LOOPBACK))) {
            tab.await("!joining.hidden");
            tab.click("#watch", 0, 0);
            tab.await("!retry.hidden");
            assertThat(tab.texts("#notice").get(0)).contains("spectators");

            tab.click("#back", 0, 0);
            tab.await("!joining.hidden && !play.hidden");
            tab.follow("#play");
            tab.await("scores.children.length === 1");
        }
    }

    private static DoomGame coop() {
        return new DoomGame(Content.builtin(), DoomOptions.of(Mode.COOP).with(DoomOptions.NO_MONSTERS, true));
    }

    private static GameGuest join(GameHost host, Login login) {
        GameGuest guest = new GameGuest(host.connect(), login, coop()::schema);
        guest.runUntil(() -> guest.client().state() == ConnectionState.IN_PLAY);
        return guest;
    }

    private Background serve(String flags) throws IOException {
        return new Doppel(home).startHere((Object[])
                ("serve --iwad builtin --bind 127.0.0.1 --port 0 --http 0 --autosave 0 " + flags).split(" "));
    }

    @Test
    void itSaysHowToJoinWithALineToCopyAndJoinsNothingUnasked(Chromium browser) throws IOException {
        try (GameHost host = new GameHost(coop(), home)) {
            int port = host.listen(LOOPBACK).port();
            String site = "http://" + Chromium.PLAIN_HOST + ":"
                    + host.listenHttp(LOOPBACK).port();
            try (Tab tab = browser.open(site + "/games.json")) {
                tab.runInEachPage("var sockets = 0; WebSocket = class extends WebSocket { number = ++sockets; }");
                tab.go(site + "/?room=main");
                tab.await("!joining.hidden");
                String line = "doppel join " + Chromium.PLAIN_HOST + ":" + port;
                assertThat(tab.texts("#ways code"))
                        .isEqualTo(ClientPages.areBuilt() ? List.of(site + "/join", line) : List.of(line));
                assertThat(tab.texts("body").get(0)).doesNotContain(host.code());

                tab.click("#ways > :last-child button", 0, 0);
                tab.evaluate("document.body.appendChild(document.createElement('input')).focus()");
                tab.paste();
                assertThat(tab.evaluate("document.activeElement.value").asText())
                        .isEqualTo(line);
                assertThat(tab.evaluate("sockets").asInt()).isZero();

                tab.click("#watch", 0, 0);
                tab.await("curtain.hidden && sockets === 1 && watchers.textContent === '1 watching'");
            }
        }
    }

    @Test
    void aCodeIsShownWithWhatResolvesIt(Chromium browser) throws IOException {
        try (Background lobby = new Doppel(home).startHere("lobby", "--bind", "127.0.0.1", "--port", 0);
                GameHost host = new GameHost(coop(), home)) {
            host.listen(LOOPBACK);
            host.answerLan(0);
            String site = "http://" + host.listenHttp(LOOPBACK);
            try (Tab tab = browser.open(site)) {
                tab.await("!joining.hidden");
                assertThat(tab.texts("#ways > :last-child").get(0))
                        .contains(host.code(), "Only on the server's own network");

                String address = lobby.next().required("listening").asText();
                host.advertise(address);
                Awaitility.await()
                        .atMost(Chromium.PATIENCE)
                        .until(() -> get(site + "/join.json").body().contains(address));
                tab.go(site + "/?room=main");
                tab.await("!joining.hidden");
                assertThat(tab.texts("#ways > :last-child").get(0))
                        .contains(host.code(), "At the lobby http://" + address);
            }
        }
    }

    @Test
    void aClickOnTheMapFollowsAndTheWholeMapShowsOnceThatPlayerHasLeft(Chromium browser) {
        try (GameHost host = new GameHost(coop(), home);
                Tab tab = browser.open("http://" + host.listenHttp(LOOPBACK) + WATCH)) {
            tab.evaluate(FIND_MARKER + FIND_WALLS);
            tab.await("curtain.hidden");
            try (GameGuest ann = join(host, Login.of("Ann", null))) {
                tab.await("marker()");
                JsonNode marker = tab.evaluate("marker()");
                tab.click("#map", marker.get("x").asDouble(), marker.get("y").asDouble());
                tab.await(
                        "document.querySelector('.followed') && Math.hypot(marker().x, marker().y) < 20 && !walls().whole");
                assertThat(tab.texts(".followed th")).containsExactly("Ann");
                assertThat(ann.client().state().isOver()).isFalse();
            }
            tab.await("players.children.length === 0");
            host.command("map MAP02");
            tab.await("facts.textContent.startsWith('MAP02') && walls().whole");
        }
    }

    @Test
    void afterARestartItIsBackInTheRoomThatWasOpenedByCodeWithItsPassword(Chromium browser) {
        RoomSettings locked = RoomSettings.DEFAULT.withPassword("x");
        try (Tab tab = browser.open("about:blank")) {
            Address site;
            String code;
            try (GameHost host = new GameHost(coop(), home.resolve("first"), locked)) {
                site = host.listenHttp(LOOPBACK);
                code = host.code();
                tab.evaluate("location = 'http://%s/#room=%s'".formatted(site, code));
                tab.await("globalThis.unlock?.hidden === false");
                tab.submit("#password", "x");
                tab.await("curtain.hidden");
            }
            tab.await("!retry.hidden");
            try (GameHost host = new GameHost(coop(), home.resolve("second"), locked)) {
                assertThat(host.code()).isNotEqualTo(code);
                host.listenHttp(site);
                tab.await("curtain.hidden");
                assertThat(host.command("status")).contains("Browser");
            }
        }
    }

    @Test
    void onAPhoneTheRoomIsInSightASwipeKeepsFollowingAndAPinchZooms(Chromium browser) throws IOException {
        try (Background server = serve("--no-lan --no-monsters --password x --bots 1");
                Tab tab = browser.open("about:blank")) {
            String site = "http://" + server.next().required("http").asText();
            for (int room = 0; room < 7; room++) {
                server.ask("open arena-" + room);
            }
            tab.becomePhone(390, 700);
            tab.go(site);
            tab.await("!joining.hidden");
            assertThat(tab.holds("watch.getBoundingClientRect().bottom < innerHeight && innerWidth === 390"))
                    .isTrue();
            tab.screenshot("phone-joining");

            tab.evaluate(FIND_MARKER + FIND_WALLS + "watch.click()");
            tab.await("document.activeElement === password");
            assertThat(tab.holds("scrollY === 0 && password.getBoundingClientRect().bottom < 0.6 * innerHeight"))
                    .isTrue();
            tab.evaluate("const box = password.getBoundingClientRect()");
            assertThat(tab.holds(
                            "document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) === password"))
                    .isTrue();
            tab.screenshot("phone-password");
            tab.submit("#password", "x");
            tab.await("curtain.hidden && walls().whole && marker()");

            tab.evaluate("const before = walls().width");
            tab.touch("touchStart", 95, 350, 295, 350);
            tab.touch("touchMove", 120, 350, 270, 350);
            tab.touch("touchMove", 145, 350, 245, 350);
            tab.touch("touchEnd");
            tab.await("Math.abs(walls().width / before - 0.5) < 0.05");

            tab.evaluate(
                    "players.firstChild.click(); map.onpointerup = map.onpointercancel = () => (globalThis.swiped = true)");
            tab.await("document.querySelector('.followed') && !walls().whole");
            tab.touch("touchStart", 100, 350);
            tab.touch("touchMove", 200, 350);
            tab.touch("touchMove", 300, 350);
            tab.touch("touchEnd");
            tab.await("globalThis.swiped");
            tab.evaluate("await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))");
            assertThat(tab.holds("Math.hypot(marker().x, marker().y) < 20")).isTrue();
            tab.screenshot("phone-following");
        }
    }

    @Test
    void obituariesStayOutOfTheChat(Chromium browser) throws IOException {
        try (Background server = serve("--no-lan --mode deathmatch --bots 8 --server-name Doppel");
                Tab tab =
                        browser.open("http://" + server.next().required("http").asText())) {
            tab.await("!joining.hidden");
            tab.screenshot("joining");
            tab.click("#watch", 0, 0);
            tab.await("curtain.hidden");
            server.ask("say Welcome");
            tab.await("story.children.length > 0 && chat.textContent.includes('Welcome')");
            assertThat(tab.texts("#story li").get(0)).contains("Bot");
            assertThat(tab.texts("#chat li")).doesNotContainAnyElementsOf(tab.texts("#story li"));
            tab.screenshot("watching");
        }
    }

    @Test
    void aGamesPageNeedsNoSlashAndFindsARoomOfItsOwnGame(Chromium browser) {
        try (LocalServer local = new LocalServer(new Bans(null), setting -> coop())) {
            Storage storage = new Storage(new SaveFolder(home), null);
            local.add(new Room(coop(), Optional.empty(), RoomSettings.DEFAULT, storage, local.worker()));
            local.add(new Room(
                    new Gems(),
                    Optional.empty(),
                    RoomSettings.of("mine", Optional.empty(), OptionValues.NONE),
                    storage,
                    local.worker()));
            Address site = local.endpoints().listenHttp(new ReachSettings.Http(LOOPBACK, List.of(), Optional.empty()));
            try (Tab tab = browser.open("about:blank")) {
                tab.evaluate("location = 'http://%s/games/gems?name=Ann'".formatted(site));
                tab.await("globalThis.scores?.children.length === 1");
                assertThat(tab.texts("#scores bdi")).containsExactly("Ann");
            }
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
            for (String file : List.of("page.js", "joining.js", "scoreboard.js", "spectator.js")) {
                assertThat(get(site + "/" + file).body()).contains("import").doesNotContainIgnoringCase("doom");
            }
            for (String file : List.of("radar.js", "plan.js", "scores.js", "gestures.js")) {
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
