package doppel.cli.web;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.platform.gl.Image;
import doppel.common.Needs;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.MapLumps;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.wad.WadBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Chromium gets a game's files, and then shows what {@code doppel shot} shows with them. */
@ExtendWith(Chromium.Shared.class)
class GameFilesInTheBrowserIT {
    private static final double ALIKE = 0.98;

    /** A new thing in a new frame, with the sprite of the green torch. */
    private static final String PATCH = """
            Patch File for DeHackEd v3.0
            Doom version = 2021
            Patch format = 6

            Thing 200
            ID # = 5000
            Initial frame = 4000
            MBF21 Bits = LOGRAV

            Frame 4000
            Sprite number = 300
            Sprite subnumber = 32768
            Duration = -1

            [SPRITES]
            300 = TGRN
            """;

    @TempDir
    Path folder;

    /** A shot has no crosshair. Few frames leave the processor to the loading. */
    private static Tab open(Chromium browser, LinkedGame game) {
        Tab tab = browser.open(game.url("/watch"));
        tab.resize(640, 480);
        tab.evaluate("await %s.write('settings.txt', 'crosshair = off\\nframe-cap = 10', 1)".formatted(Tab.STORE));
        join(tab, game);
        return tab;
    }

    private static void join(Tab tab, LinkedGame game) {
        tab.go(game.url("/join?name=Ann"));
        tab.evaluate("document.querySelector('#grab').style.opacity = 0");
    }

    @Test
    void freedoomIsDownloadedAndTenStartsLookAsTheyDoOnTheDesktop(Chromium browser) throws IOException {
        Path iwad = Needs.iwad("freedoom2.wad");
        try (LinkedGame game = new LinkedGame(
                        folder.resolve("home"),
                        "--iwad",
                        iwad,
                        "--no-monsters",
                        "--multiplayer-things",
                        "--download-rate",
                        1_000_000_000);
                Tab tab = open(browser, game)) {
            game.agreeToDownload(tab);
            game.play(tab, 1);
            // At the starts left out, lights blink or the view changes with time.
            for (int number : List.of(1, 2, 3, 4, 5, 7, 9, 10, 12, 15)) {
                String map = "MAP%02d".formatted(number);
                game.ask("map " + map);
                game.until(tab, map, () -> tab.title().startsWith(map));
                awaitView(
                        game,
                        tab,
                        map,
                        shot(game, "--iwad", iwad, "--map", map, "--no-monsters", "--multiplayer-things"));
            }
        }
    }

    @Test
    void theBuiltInArtStandsInUntilThePlayerBringsTheIwadThatIsNotOffered(Chromium browser) throws IOException {
        Path iwad = Needs.iwad("freedoom2.wad");
        try (LinkedGame game =
                        new LinkedGame(folder.resolve("home"), "--iwad", iwad, "--no-monsters", "--no-free-iwad");
                Tab tab = open(browser, game)) {
            double[] expected = shot(game, "--iwad", iwad, "--no-monsters", "--multiplayer-things");
            game.play(tab, 35);
            tab.screenshot("stand-ins");
            assertThat(correlation(greys(tab.picture()), expected)).isLessThan(0.9);

            tab.pick("#pick", iwad);
            game.until(tab, "the file", () -> tab.storedFiles().contains("games/freedoom2.wad"));
            tab.go("about:blank");
            join(tab, game);
            awaitView(game, tab, "own", expected);
        }
    }

    @Test
    void whenTheRoomChangesItsFilesItFetchesTheMapAndThePatch(Chromium browser) throws IOException {
        MapData map = new TestMap()
                .width(256)
                .room(256)
                .start(48, 0)
                .thing(5000, 90, 12, 0)
                .thing(5000, 90, -12, 0)
                .build();
        Path wad = new WadBuilder().map("MAP01", MapLumps.binary(map)).writeTo(folder.resolve("torches.wad"));
        Path patch = Files.writeString(folder.resolve("torches.deh"), PATCH);
        try (LinkedGame game = new LinkedGame(folder.resolve("home"), "--iwad", "builtin", "--no-monsters");
                Tab tab = open(browser, game)) {
            double[] patched = shot(game, "--iwad", "builtin", "--file", wad, "--file", patch);
            assertThat(correlation(patched, shot(game, "--iwad", "builtin", "--file", wad)))
                    .isLessThan(0.9);

            game.play(tab, 1);
            game.ask("set file " + wad + ", " + patch);
            game.ask("map MAP01");
            game.agreeToDownload(tab);
            awaitView(game, tab, "patched", patched);
            game.until(
                    tab,
                    "both files",
                    () -> tab.storedFiles().stream()
                                    .filter(path -> path.startsWith("downloads/"))
                                    .count()
                            == 2);
        }
    }

    /** Waits, since a live game begins with its weapon rising and its lights may blink. */
    private static void awaitView(LinkedGame game, Tab tab, String name, double[] expected) throws IOException {
        game.until(tab, "the view of " + name, () -> {
            game.play(tab, 18);
            double likeness = correlation(greys(tab.picture()), expected);
            System.out.printf("%s: %.4f%n", name, likeness);
            return likeness >= ALIKE;
        });
        tab.screenshot("start-" + name);
    }

    private double[] shot(LinkedGame game, Object... world) throws IOException {
        Path file = Files.createTempDirectory(folder, "shot").resolve("shot.png");
        game.doppel
                .run(Stream.concat(Stream.of("shot", "--size", "640x480", "--out", file, "--json"), Stream.of(world))
                        .toArray())
                .json();
        return greys(Files.readAllBytes(file));
    }

    /** The view in cells of ten pixels, down to where a live game has its messages and the status bar begins. */
    private static double[] greys(byte[] png) {
        Image image = Image.decode(png).orElseThrow();
        double[] cells = new double[64 * 36];
        for (int at = 0; at < 640 * 360; at++) {
            int rgb = image.rgb(at % 640, at / 640);
            cells[at / 6400 * 64 + at % 640 / 10] += (rgb >> 16) + (rgb >> 8 & 0xFF) + (rgb & 0xFF);
        }
        return cells;
    }

    private static double correlation(double[] first, double[] second) {
        return covariance(first, second) / Math.sqrt(covariance(first, first) * covariance(second, second));
    }

    private static double covariance(double[] first, double[] second) {
        double products = IntStream.range(0, first.length)
                .mapToDouble(at -> first[at] * second[at])
                .sum();
        return products - Arrays.stream(first).sum() * Arrays.stream(second).sum() / first.length;
    }
}
