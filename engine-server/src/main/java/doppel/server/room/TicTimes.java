package doppel.server.room;

import java.util.Arrays;

/** How long the latest frames took. */
public final class TicTimes {
    private static final int SECONDS = 10;

    private final long[] nanos;
    private long count;

    public TicTimes(int ticsPerSecond) {
        nanos = new long[SECONDS * ticsPerSecond];
    }

    public void add(long took) {
        nanos[(int) (count++ % nanos.length)] = took;
    }

    public RoomStatus.TicMillis summary() {
        long[] sorted = Arrays.copyOf(nanos, (int) Math.max(1, Math.min(count, nanos.length)));
        Arrays.sort(sorted);
        return new RoomStatus.TicMillis(millis(sorted, 0.5), millis(sorted, 0.99), millis(sorted, 1));
    }

    private static double millis(long[] sorted, double quantile) {
        return Math.round(sorted[(int) Math.ceil(quantile * sorted.length) - 1] / 1e3) / 1e3;
    }
}
