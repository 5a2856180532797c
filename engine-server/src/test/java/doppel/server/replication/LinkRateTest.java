package doppel.server.replication;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LinkRateTest {
    private static final long MILLIS = 1_000_000;
    private static final long ROUND_TRIP = 50 * MILLIS;

    private final LinkRate rate = new LinkRate();

    private void deliver(int bytes, int atMillis, int delayMillis) {
        rate.delivered(bytes, atMillis * MILLIS, ROUND_TRIP + delayMillis * MILLIS, ROUND_TRIP, 0);
    }

    @Test
    void aGrowingQueueShowsTheCapacityAndALinkThatRecoversGetsItsRateBack() {
        for (int sample = 0; sample < 10; sample++) {
            deliver(700, 100 * sample, 70 * sample);
        }
        assertThat(rate.bytesPerSecond()).isBetween(6000.0, 7000.0);
        for (int frame = 0; frame < 6 * 35; frame++) {
            rate.advance(1.0 / 35, (int) (rate.bytesPerSecond() / 35), 0);
        }
        assertThat(rate.bytesPerSecond()).isGreaterThan(32_000);
    }

    @Test
    void aLongStallAndALongerRouteSetNoLimit() {
        deliver(100, 0, 0);
        for (int sample = 0; sample < 10; sample++) {
            deliver(100, 5000 + 50 * sample, 5000 - 30 * sample);
        }
        for (int sample = 0; sample < 200; sample++) {
            deliver(100, 5500 + 30 * sample, 300);
        }
        assertThat(rate.bytesPerSecond()).isInfinite();
    }
}
