package doppel.cli.net;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.connection.NetStats;
import doppel.common.link.Faults;
import doppel.server.game.RoomSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A field so busy that it would fill any budget, seen over links of several kinds. */
class ThinLinkTest {
    private static final int SECONDS = 30;
    private static final int RATE = RoomSettings.DEFAULT_RATE;

    @TempDir
    Path folder;

    private record Seen(long framesPerSecond, long bytesPerSecond, double medianAgeSeconds, double maxAgeSeconds) {}

    private Seen watch(Faults faults) {
        Testbed bed = Testbed.ofDots(1500, RoomSettings.DEFAULT, folder);
        Testbed.Guest ann = bed.join("Ann", faults);
        NetStats before = ann.client().stats();
        List<Double> ages = new ArrayList<>();
        bed.network.start(
                nanos -> ages.add((bed.room.world().tic() - ann.world().tic()) / (double) Dots.RATE), ofMillis(10));
        bed.run(SECONDS);
        ages.sort(null);
        NetStats after = ann.client().stats();
        return new Seen(
                (after.frames() - before.frames()) / SECONDS,
                (after.bytesDown() - before.bytesDown()) / SECONDS,
                ages.get(ages.size() / 2),
                ages.get(ages.size() - 1));
    }

    @Test
    void aModemIsKeptBusyWithFreshFrames() {
        Seen seen = watch(Faults.lag(600, 0).withBytesPerSecond(7000));
        assertThat(seen.framesPerSecond()).isGreaterThanOrEqualTo(15);
        assertThat(seen.bytesPerSecond()).isGreaterThan(7000 * 3 / 4);
        assertThat(seen.medianAgeSeconds()).isLessThan(0.5);
        assertThat(seen.maxAgeSeconds()).isLessThanOrEqualTo(1.5);
    }

    @ParameterizedTest
    @CsvSource({"40, 0, 0", "600, 0, 0", "150, 100, 0", "100, 200, 0", "80, 20, 250"})
    void lagJitterAndShortStallsCostAWideLinkNothing(int lagMillis, int jitterMillis, int stallMillis) {
        Seen seen = watch(Faults.lag(lagMillis, jitterMillis).withStalls(stallMillis, 2000));
        assertThat(seen.bytesPerSecond()).isGreaterThan(RATE * 98 / 100);
    }
}
