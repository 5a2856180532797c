package doppel.cli.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import doppel.cli.Doppel;
import doppel.cli.net.Testbed;
import doppel.common.archive.Meta;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.MapLumps;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.wad.WadBuilder;
import doppel.common.doom.world.Thing;
import doppel.common.link.Faults;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.awaitility.Awaitility;

/** What must work in every browser: from a link to a kill, a reload, and the demo of it on someone's own site. */
final class GameNight {
    private static final int DOOR = 1;
    private static final int DOOR_X = 320;
    private static final int ZOMBIE = 3004;

    private GameNight() {}

    /** A room, a door, and a zombie behind it who looks the other way. The second player starts out of the way. */
    static Path corridor(Path folder) {
        MapData map = new TestMap()
                .width(256)
                .room(DOOR_X)
                .start(48, 0)
                .thing(2, 48, 96, 0)
                .room(16)
                .ceiling(0)
                .entrance(31, 0)
                .room(256)
                .thing(ZOMBIE, 440, 0, 0)
                .build();
        return new WadBuilder().map("MAP01", MapLumps.binary(map)).writeTo(folder.resolve("corridor.wad"));
    }

    static void playIn(GamePage page, String browser, Path folder) throws IOException {
        Path demo = folder.resolve("night.demo.zip");
        Path site = folder.resolve("site");
        try (LinkedGame game = new LinkedGame(
                folder.resolve("home"), "--iwad", "builtin", "--file", corridor(folder), "--record", demo)) {
            page.go(game.url("/join?name=Ann"));
            game.agreeToDownload(page);
            game.play(page, 1);
            game.joinFromTheDesktop(Testbed.login("Bob"), Faults.NONE);
            game.until(page, "Ann", () -> game.player("Ann").isPresent());
            page.screenshot(browser + "-joined");

            page.key("KeyW", true);
            game.until(page, "the walk", () -> game.body("Ann").x() > Fixed.of(DOOR_X - 20));
            page.key("KeyW", false);
            assertThat(game.doom().level().sector(DOOR).ceiling()).isZero();
            page.tap("KeyE");
            game.until(
                    page,
                    "the door",
                    () -> game.doom().level().sector(DOOR).ceilingAt(game.doom().tic()) > 100);
            Thing zombie = game.doom().things().stream()
                    .filter(thing -> thing.has(Flags.COUNTKILL))
                    .findFirst()
                    .orElseThrow();
            page.key("ControlLeft", true);
            game.until(page, "the kill", () -> {
                aim(page, game.body("Ann"), zombie);
                return zombie.has(Flags.CORPSE);
            });
            page.key("ControlLeft", false);
            game.play(page, 35);
            page.screenshot(browser + "-kill");

            int seat = game.player("Ann").orElseThrow().seat();
            page.go("about:blank");
            game.until(page, "Ann's leaving", () -> game.player("Ann").isEmpty());
            // No question comes this time, as the file is kept.
            page.go(game.url("/join?name=Ann"));
            game.play(page, 10);
            game.until(page, "Ann's return", () -> game.player("Ann").isPresent());
            assertThat(game.player("Ann").orElseThrow().seat()).isEqualTo(seat);
            assertThat(game.body("Ann").x()).isGreaterThan(Fixed.of(DOOR_X - 100));
            page.go("about:blank");
        }
        new Doppel(folder.resolve("home"))
                .run("demo", "publish", demo, "--out", site, "--json")
                .json();
        seekIn(page, browser, site, (int) Meta.of(demo).length().toSeconds());
    }

    /** Turns by the keys for a moment, if the target is off to one side. */
    private static void aim(GamePage page, Thing body, Thing target) {
        double bearing = Math.atan2((double) target.y() - body.y(), (double) target.x() - body.x());
        double off = Math.sin(bearing - Angles.toRadians(body.angle()));
        if (Math.abs(off) > 0.15) {
            page.tap(off > 0 ? "ArrowLeft" : "ArrowRight");
        }
    }

    /** The site lies in a folder of a host that knows nothing of Doppel. */
    private static void seekIn(GamePage page, String browser, Path site, int seconds) throws IOException {
        HttpServer host = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        host.createContext("/club/", exchange -> {
            Path file = site.resolve(exchange.getRequestURI().getPath().substring("/club/".length()));
            String type = Map.of("html", "text/html", "js", "text/javascript", "css", "text/css")
                    .getOrDefault(file.toString().replaceFirst(".*\\.", ""), "application/octet-stream");
            exchange.getResponseHeaders().set("Content-Type", type);
            exchange.sendResponseHeaders(200, Files.size(file));
            try (OutputStream out = exchange.getResponseBody()) {
                Files.copy(file, out);
            }
        });
        host.start();
        try {
            page.go("http://127.0.0.1:" + host.getAddress().getPort() + "/club/index.html?at=end&player=Ann");
            await(page, () -> page.title().startsWith("Download?"));
            page.tap("Enter");
            await(page, () -> page.demoSeconds() == seconds);
            // A step pauses, so that only the keys move the time.
            page.tap("Comma");
            page.tap("ArrowLeft");
            await(
                    page,
                    () -> Math.abs(page.demoSeconds() - Math.max(0, seconds - 10)) <= 1
                            && page.demoSeconds() < seconds - 1);
            page.screenshot(browser + "-demo");
            // A page cannot take over, and the demo goes on.
            page.tap("KeyT");
            page.tap("ArrowRight");
            await(page, () -> page.demoSeconds() >= seconds - 1);
            assertThat(page.evaluate("JSON.parse(doppel.moment()).player").asText())
                    .isIn("Ann", "Bob");
        } finally {
            host.stop(0);
        }
    }

    private static void await(GamePage page, BooleanSupplier condition) {
        Awaitility.await()
                .atMost(Chromium.PATIENCE)
                .pollInSameThread()
                .failFast(() -> assertThat(page.ending()).isEmpty())
                .until(condition::getAsBoolean);
    }
}
