package doppel.cli.net;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import doppel.common.link.Faults;
import doppel.server.game.RoomSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server that is behind the clock. Time passes here only where the test says that the server spends it. */
class OverloadTest {
    private static final int CLIENTS = 32;

    @TempDir
    Path folder;

    private Testbed bed;
    private List<Testbed.Guest> guests;

    private void crowd() {
        bed = Testbed.ofDots(100, RoomSettings.DEFAULT.withMaxPlayers(CLIENTS), folder);
        guests = IntStream.range(0, CLIENTS)
                .mapToObj(number -> bed.connect(Testbed.login("guest" + number), Faults.NONE))
                .toList();
        guests.forEach(bed::awaitPlay);
    }

    /** From now on each frame takes so long, and so much more if it is sent. */
    private void spend(int rulesMillis, int sendingMillis) {
        bed.serverRunner.stop();
        long[] freeAt = {0};
        bed.network.start(
                nanos -> {
                    if (nanos >= freeAt[0]) {
                        int frame = bed.room.frame();
                        int queued = queuedBytes();
                        bed.server.update(nanos);
                        int millis = rulesMillis + (queuedBytes() > 0 && queuedBytes() != queued ? sendingMillis : 0);
                        freeAt[0] = nanos
                                + (bed.room.frame() == frame
                                        ? 0
                                        : ofMillis(millis).toNanos());
                    }
                },
                ofMillis(1));
    }

    private int queuedBytes() {
        return bed.room.status().players().get(0).queuedBytes();
    }

    @Test
    void framesThinOutAndTheGameKeepsItsSpeedAndItsEvents() {
        crowd();
        spend(12, 28);
        bed.run(1);
        Testbed.Guest guest = guests.get(0);
        int tic = bed.room.world().tic();
        long frames = guest.client().stats().frames();
        bed.network.run(ofSeconds(6));

        assertThat(bed.room.world().tic() - tic).isCloseTo(6 * Dots.RATE, within(2));
        assertThat((guest.client().stats().frames() - frames) / 6).isBetween(17L, 25L);
        assertThat(bed.room.status().overloaded()).isFalse();
        int[] news = guest.events().stream()
                .filter(event -> event.is(Dots.NEWS))
                .mapToInt(event -> event.get(Dots.NEWS_NUMBER))
                .toArray();
        assertThat(news)
                .hasSizeGreaterThan(20)
                .isEqualTo(IntStream.range(news[0], news[0] + news.length).toArray());
        bed.assertConverges(guests);
    }

    @Test
    void rulesThatAreTooSlowAreReportedAndAHitchIsNot() {
        crowd();
        bed.serverRunner.freeze(ofSeconds(4));
        for (int second = 0; second < 8; second++) {
            bed.run(1);
            assertThat(bed.room.status().overloaded()).isFalse();
        }
        spend(50, 0);
        bed.run(11);
        assertThat(bed.room.status().overloaded()).isTrue();
    }
}
