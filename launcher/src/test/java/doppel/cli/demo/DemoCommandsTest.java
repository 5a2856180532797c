package doppel.cli.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.Doppel;
import doppel.cli.files.Shell;
import doppel.cli.net.Testbed;
import doppel.common.archive.Zips;
import doppel.common.link.Faults;
import doppel.server.game.RoomSettings;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoCommandsTest {
    private static Duel duel;

    @TempDir
    Path folder;

    private Shell shell;

    @BeforeAll
    static void record(@TempDir Path recordings) {
        duel = Duel.in(recordings);
    }

    @BeforeEach
    void moveIn() {
        shell = new Shell(folder);
    }

    private static List<Integer> scores(JsonNode player) {
        return Stream.of("frags", "deaths", "damage")
                .map(name -> player.get(name).asInt())
                .toList();
    }

    @Test
    void statsAddUpScoresAcrossMaps() {
        Doppel.Result result = shell.run("demo", "stats", duel.server(), "--json");
        JsonNode ann = result.json().at("/players/0");
        JsonNode victim = result.json().at("/players/1");

        assertThat(ann.get("name").asText()).isEqualTo("Ann");
        assertThat(scores(ann)).containsExactly(2, 0, 200);
        assertThat(ann.get("shots").asInt()).isEqualTo(duel.bulletsSpent());
        // A bullet does 5, 10 or 15 points.
        assertThat(ann.get("hits").asInt()).isBetween(14, 40);
        assertThat(ann.get("accuracy").asDouble())
                .isCloseTo(100.0 * ann.get("hits").asInt() / duel.bulletsSpent(), within(0.05));
        assertThat(victim.get("name").asText()).isEqualTo(Duel.VICTIM);
        assertThat(scores(victim)).containsExactly(0, 2, 0);
        assertThat(result.err()).contains("100%");
    }

    @Test
    void aClientsDemoLeavesEmptyWhatOnlyTheServerKnewAndANameStaysText() {
        assertThat(shell.run("demo", "stats", duel.client(), "--csv").out().lines())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .isEqualTo("name,frags,deaths,kills,damage,shots,hits,accuracy,seconds"),
                        line -> assertThat(line).startsWith("\"Ann\",2,0,0,,,,,"),
                        line -> assertThat(line).startsWith("\"'=1+1,\"\"x\"\"\",0,2,0,,,,,"));
    }

    @Test
    void everyByteOfTheFramesIsCountedOnce() throws IOException {
        for (Path demo : List.of(duel.server(), duel.client())) {
            long stored = Zips.read(demo).entrySet().stream()
                    .filter(entry -> entry.getKey().startsWith("frames/"))
                    .mapToLong(entry -> entry.getValue().length)
                    .sum();
            JsonNode stats = shell.run("demo", "stats", demo, "--json").json();

            assertThat(stats.get("fields")
                            .valueStream()
                            .mapToLong(field -> field.get("bytes").asLong())
                            .sum())
                    .isEqualTo(stored);
            assertThat(stats.get("tables").has("dice")).isEqualTo(demo.equals(duel.server()));
        }
    }

    @Test
    void statsOfAnotherGameAreItsBytes() {
        Testbed bed = Testbed.ofDots(5, RoomSettings.DEFAULT, folder);
        Path demo = folder.resolve("dots.demo.zip");
        bed.room.broadcast().startRecording(demo);
        bed.join("Ann", Faults.NONE).client().steerWith((world, seat) -> () -> new int[] {3, 1});
        bed.run(1);
        bed.room.broadcast().finishRecording().join();

        assertThat(shell.run("demo", "stats", demo, "--csv").out())
                .startsWith("table,field,")
                .contains("\"dots\",\"x\",");
        assertThat(shell.refusal("demo", "stats", demo, "--heatmap", folder.resolve("no.png")))
                .contains("not doom");
        shell.run("demo", "cut", demo, "--from", "0.5", "--out", folder.resolve("part.demo.zip"));
        shell.run("verify", folder.resolve("part.demo.zip"));
    }

    @Test
    void theHeatMapIsBrightWhereSomeoneStood() throws IOException {
        Path png = folder.resolve("heat.png");
        shell.run("demo", "stats", duel.server(), "--heatmap", png);
        BufferedImage picture = ImageIO.read(png.toFile());

        // The room is 512 long, and the victim stands on its middle line, at 64 or at 400.
        IntStream reds = IntStream.of(64, 400)
                .map(x -> picture.getRGB(24 + x * (picture.getWidth() - 48) / 512 + 6, picture.getHeight() / 2) >> 16
                        & 0xFF);
        assertThat(reds.max().orElseThrow()).isGreaterThan(200);
        assertThat(picture.getRGB(40, 40) >> 16 & 0xFF).isLessThan(40);
        assertThat(shell.refusal("demo", "stats", duel.server(), "--heatmap", png, "--map", "E9M9"))
                .contains("it has MAP01");
    }

    @Test
    void aCutHasTheSameWorldsAndCountsOnlyItsOwnScores() {
        Path part = folder.resolve("part.demo.zip");
        int from = duel.secondMapFrame() - 5;
        shell.run("demo", "cut", duel.server(), "--from-tic", from, "--out", part);

        shell.run("verify", part);
        assertThat(shell.run("info", part, "--json").json().get("firstTic").asInt())
                .isEqualTo(from);
        for (int tic : List.of(from, from + 40)) {
            assertThat(shell.run("dump", part, "--tic", tic).out())
                    .isEqualTo(shell.run("dump", duel.server(), "--tic", tic).out());
        }
        assertThat(scores(shell.run("demo", "stats", part, "--json").json().at("/players/0")))
                .containsExactly(1, 0, 100);
    }

    @Test
    void mistakesAreRefusedAndCostNoDemo() throws IOException {
        byte[] before = Files.readAllBytes(duel.server());
        Path out = folder.resolve("out");

        assertThat(shell.refusal("demo", "cut", duel.server(), "--to", "1", "--out", duel.server()))
                .contains("the demo itself");
        assertThat(shell.refusal("demo", "fork", duel.server(), "--out", duel.server()))
                .contains("the demo itself");
        assertThat(shell.refusal("demo", "cut", duel.server(), "--from", "2", "--to", "1", "--out", out))
                .contains("before it starts");
        assertThat(shell.refusal("demo", "cut", duel.server(), "--to", "9:00", "--out", out))
                .contains("past the end");
        assertThat(shell.refusal("demo", "fork", duel.client(), "--out", out)).contains("only what that client saw");
        assertThat(shell.refusal("demo", "video", duel.server(), "--player", "Cy", "--out", out))
                .contains("it has Ann");
        assertThat(shell.refusal("demo", "repair", out))
                .containsOnlyOnce(out.toString())
                .contains("no such file");
        assertThat(shell.refusal("demo", "repair", Files.writeString(folder.resolve("page"), "<html>")))
                .contains("not a ZIP");
        assertThat(duel.server()).hasBinaryContent(before);
        assertThat(out).doesNotExist();
    }

    @Test
    void repairKeepsEachDamagedFileAndLeavesAWholeOneAlone() throws IOException {
        byte[] whole = Files.readAllBytes(duel.server());
        Path demo = folder.resolve("match.demo.zip");
        for (String kept : List.of("match.demo.zip.damaged", "match.demo.zip.damaged-2")) {
            byte[] torn = Arrays.copyOf(whole, whole.length - 1500 - kept.length());
            Files.write(demo, torn);
            assertThat(shell.refusal("verify", demo)).contains("is cut short: it plays up to");

            shell.run("demo", "repair", demo);

            shell.run("verify", demo);
            assertThat(folder.resolve(kept)).hasBinaryContent(torn);
        }
        assertThat(shell.run("demo", "repair", demo).out()).contains("left as it is");
    }
}
