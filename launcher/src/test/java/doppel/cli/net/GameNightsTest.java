package doppel.cli.net;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.archive.DemoRecorder;
import doppel.common.archive.Meta;
import doppel.common.archive.SaveFile;
import doppel.common.archive.StoredFile;
import doppel.common.link.SimulatedNetwork;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Several games share one home through kills, restarts, stalls, splits, loads and take-overs. A failure names its seed.
 * {@code -Ddoppel.seeds=FROM..TO} runs others.
 */
class GameNightsTest {
    private static final int TROUBLES = 4;

    /** The longest outage, and then the time to find one another. */
    private static final int SETTLING_SECONDS = 32;

    @TempDir
    Path home;

    private final List<TroubledGame> games = new ArrayList<>();
    private List<StoredFile> files = List.of();

    static LongStream seeds() {
        String[] range = System.getProperty("doppel.seeds", "1..24").split("\\.\\.", 2);
        return LongStream.rangeClosed(Long.parseLong(range[0]), Long.parseLong(range[1]));
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void noGameIsLostSetBackOrSplitOrHarmsAnothersFiles(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        SimulatedNetwork network = new SimulatedNetwork(seed);
        try {
            for (int count = 2 + random.nextInt(2); count > 0; count--) {
                games.add(new TroubledGame(network, home, random.split()));
            }
            run(network, TroubledGame.AUTOSAVE_SECONDS + 1);
            for (int round = 0; round < TROUBLES; round++) {
                for (TroubledGame game : games) {
                    game.strike();
                    assertFilesKept();
                }
                run(network, SETTLING_SECONDS + random.nextInt(TroubledGame.AUTOSAVE_SECONDS));
                games.forEach(TroubledGame::assertWhole);
            }
        } catch (AssertionError | RuntimeException e) {
            throw new AssertionError("seed " + seed + ": " + e.getMessage() + "\n" + games, e);
        }
    }

    private void run(SimulatedNetwork network, int seconds) {
        for (int tenth = 0; tenth < 10 * seconds; tenth++) {
            network.run(Duration.ofMillis(100));
            games.forEach(TroubledGame::watch);
        }
        assertFilesKept();
    }

    /** Each save or demo is still there, if under another name, unless its own game has replaced it. */
    private void assertFilesKept() {
        List<StoredFile> now = Stream.of(SaveFile.ENDING, DemoRecorder.ENDING)
                .flatMap(ending -> StoredFile.list(home, ending, damaged -> {
                            throw damaged;
                        })
                        .stream())
                .toList();
        for (StoredFile before : files) {
            assertThat(now)
                    .as("what became of %s", before.name())
                    .anyMatch(file -> file.meta().equals(before.meta())
                            || (file.file().equals(before.file())
                                    && file.isOf(before.identity())
                                    && file.meta().kind() == Meta.Kind.SAVE));
        }
        files = now;
    }
}
