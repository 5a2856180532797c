package doppel.cli.net;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.link.SimulatedNetwork;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Several games share one home through kills, restarts, stalls, splits, loads and take-overs. A failure names its seed.
 * {@code -Ddoppel.seeds=FROM..TO} runs others.
 */
class LostGameTest {
    @TempDir
    Path home;

    static LongStream seeds() {
        return Seeds.usually(60).asLongStream();
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void noGameIsLostSetBackOrSplitOrHarmsAnothersFiles(long seed) {
        simulate(seed, home);
    }

    @ParameterizedTest(name = "seed {0}")
    @ValueSource(longs = {1343, 1502, 2118, 2919})
    void rareMeetingsOfTroubles(long seed) {
        simulate(seed, home);
    }

    @ParameterizedTest(name = "seed {0}")
    @ValueSource(longs = {1, 2, 3})
    void aSeedTellsTheSameStoryAgain(long seed) {
        assertThat(simulate(seed, home.resolve("again"))).isEqualTo(simulate(seed, home.resolve("first")));
    }

    /** Returns what happened and when, down to the bytes that each player was sent. */
    private static String simulate(long seed, Path folder) {
        SplittableRandom random = new SplittableRandom(seed);
        SimulatedNetwork network = new SimulatedNetwork(seed);
        WatchedFolder files = new WatchedFolder(folder);
        List<TroubledGame> games = new ArrayList<>();
        try {
            for (int count = random.nextInt(4) == 0 ? 3 : 2; count > 0; count--) {
                games.add(new TroubledGame(network, files, random.split()));
            }
            while (!games.stream().allMatch(TroubledGame::isOver)) {
                network.run(Duration.ofMillis(100));
                games.forEach(TroubledGame::step);
            }
            return games.toString();
        } catch (AssertionError | RuntimeException e) {
            throw new AssertionError("seed " + seed + ": " + e.getMessage() + "\n" + games, e);
        }
    }
}
