package doppel.cli.net;

import doppel.common.game.Pilot;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Random mixes of joins, leaves, stalls, cuts, maps, saves and loads on bad links. A failure names its seed;
 * {@code -Ddoppel.seeds=FROM..TO} runs others.
 */
class RandomScenarioTest {
    @TempDir
    Path folder;

    static IntStream seeds() {
        return Seeds.usually(30);
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void dotsKeepEveryPromise(int seed) {
        Dots dots = new Dots(new SplittableRandom(seed).nextInt(600));
        Pilot.Factory pilots = (world, seat) -> () -> new int[] {world.tic() % 23 - 11, world.tic() % 7 - 3};
        new Scenario(dots, dots, () -> pilots, List.of("first", "second"), seed, folder).play(25);
    }
}
