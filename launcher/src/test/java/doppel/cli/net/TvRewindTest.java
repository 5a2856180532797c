package doppel.cli.net;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.playback.TvPlayer;
import doppel.common.archive.DemoIndex;
import doppel.common.link.Faults;
import doppel.common.mirror.Mirror;
import doppel.server.tv.TvSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Going back through a broadcast. Whatever is shown is compared with the room's frame of that number. */
class TvRewindTest {
    private static final int SECOND = Studio.SECOND;

    @TempDir
    Path folder;

    private final List<Integer> shown = new ArrayList<>();
    private Studio studio;
    private Village village;
    private Studio.Watcher vic;
    private TvPlayer tv;

    /** The viewer comes late, so that what they go back to was never sent to them. */
    private void watchAfter(long historyBytes, Runnable play) {
        studio = new Studio(folder);
        village = studio.village;
        Studio.Station station = studio.relay(
                village.host, new TvSettings("", 0, historyBytes, 9, Optional.empty(), true, Optional.empty()));
        play.run();
        vic = studio.watch("Vic", station, Faults.lag(80, 20));
        vic.machine().runners.get(1).stop();
        tv = new TvPlayer(vic.client(), vic.client().tv().orElseThrow());
        tv.mirror().addListener(new Mirror.Listener() {
            @Override
            public void frameApplied() {
                if (!tv.isLive()) {
                    shown.add(frame());
                    studio.assertTrue(tv.mirror(), frame());
                }
            }
        });
        village.network.start(tv::update, ofMillis(7));
        village.run(1);
    }

    private int frame() {
        return tv.mirror().moment().frame();
    }

    private void assertSeeks(int target) {
        tv.setPaused(true);
        tv.seek(target);
        village.run(1);
        assertThat(frame()).isEqualTo(target);
        studio.assertTrue(tv.mirror(), target);
    }

    @Test
    void anyFrameOfAnyMapCanBeGoneBackToAndLiveIsOneStepAway() {
        watchAfter(1 << 24, () -> {
            village.run(25);
            studio.room().controls().travel("second");
            village.run(25);
        });
        assertThat(tv.marks())
                .filteredOn(mark -> mark.kind().equals("map"))
                .extracting(DemoIndex.Mark::text)
                .containsExactly("first", "second");

        for (int seconds : List.of(40, 3, 22, 49, 12, 30)) {
            assertSeeks(seconds * SECOND + 1);
            assertThat(tv.mirror().setting().map()).isEqualTo(seconds < 25 ? "first" : "second");
        }
        for (int step : List.of(1, 1, -1)) {
            int from = frame();
            tv.step(step);
            village.run(0.5);
            assertThat(frame()).isEqualTo(from + step);
        }
        assertSeeks(5 * SECOND);
        tv.goLive();
        assertThat(studio.room().frame() - frame()).isLessThan(8);
        studio.assertTrue(tv.mirror(), frame());
        village.run(1);
        studio.assertTrue(tv.mirror(), frame());
    }

    @Test
    void aPauseLosesNoFrameAndPlayingFastCatchesUp() {
        watchAfter(1 << 24, () -> village.run(5));
        tv.setPaused(true);
        int stopped = frame();
        village.run(15);
        assertThat(frame()).isEqualTo(stopped);

        tv.setPaused(false);
        village.run(30);
        assertThat(shown)
                .isEqualTo(IntStream.rangeClosed(stopped + 1, frame()).boxed().toList());
        assertThat(tv.lastFrame() - frame()).isBetween(15 * SECOND - 3, 15 * SECOND + 3);

        studio.room().controls().travel("second");
        tv.setSpeed(4);
        village.run(8);
        assertThat(tv.isLive()).isTrue();
        assertThat(tv.speed()).isOne();
        assertThat(tv.mirror().setting().map()).isEqualTo("second");
    }

    @Test
    void aLongMatchKeepsItsLatestPartInAFileOfFixedSize() {
        watchAfter(400_000, () -> village.run(300));

        assertThat((tv.lastFrame() - tv.firstFrame()) / SECOND).isBetween(30, 120);
        assertThat(tv.marks()).allMatch(mark -> mark.tic() >= tv.firstFrame());
        assertSeeks(tv.firstFrame() + 10 * SECOND);
    }

    @Test
    void aViewerWhoseLinkBreaksComesBackLiveAndCanRewindAgain() {
        watchAfter(1 << 24, () -> village.run(15));
        tv.seek(SECOND);
        village.run(0.05);
        vic.machine().loseLinks();
        village.run(4);

        assertThat(tv.isLive()).isTrue();
        // A client's own count of frames only rises, also when it is given a baseline from a moment ago.
        studio.assertTrue(tv.mirror(), tv.lastFrame());
        assertSeeks(3 * SECOND);
    }

    @Test
    void withNoHistoryTheViewerStaysLive() {
        watchAfter(0, () -> village.run(15));
        tv.setPaused(true);
        tv.seek(SECOND);
        village.run(1);

        assertThat(tv.isLive()).isTrue();
        studio.assertTrue(tv.mirror(), frame());
    }

    @Test
    void aNewGameTakesThePlaceOfTheOldOnesPast() {
        watchAfter(1 << 24, () -> village.run(40));
        assertSeeks(5 * SECOND);
        studio.restartHost();
        village.join("Bob", false);
        village.run(15);

        assertThat(tv.isLive()).isTrue();
        assertThat(tv.lastFrame()).isLessThan(20 * SECOND);
        assertSeeks(5 * SECOND);
    }
}
