package doppel.server.replication;

import doppel.common.wire.MalformedException;
import java.util.concurrent.TimeUnit;

/**
 * The bytes that a client has not acknowledged, and its round trip. Sending stops while acknowledgements are late, so
 * little queues behind a stalled socket. Acknowledgements are also the samples of its {@link LinkRate}.
 */
final class SendWindow {
    static final int MAX_BYTES = 40 << 10;

    /** How much later than the best round trip an acknowledgement may be. Quiet clients answer every 100 ms. */
    private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(350);

    /** The longest queue that bytes which can wait may build in a link. */
    private static final long SPARE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private static final int BATCHES = 256;

    private final int[] batchEnds = new int[BATCHES];
    private final long[] batchNanos = new long[BATCHES];
    private final RecentMinimum ping = new RecentMinimum(TimeUnit.SECONDS.toNanos(1));
    private final RecentMinimum bestRoundTrip = new RecentMinimum(TimeUnit.SECONDS.toNanos(15));
    private final LinkRate linkRate = new LinkRate();
    private int oldest;
    private int batches;
    private int sentBytes;
    private int batchedBytes;
    private int acknowledgedBytes;
    private long acknowledgedNanos;

    /** A running sum of what the link has delivered within its best round trip and {@link #SPARE_NANOS}. */
    private double recentBytes;

    void add(int packetLength) {
        sentBytes += packetLength;
    }

    /** Stamps all that was added since the last call. */
    void endBatch(long nanos) {
        if (sentBytes != batchedBytes && batches < BATCHES) {
            int index = (oldest + batches++) % BATCHES;
            batchEnds[index] = sentBytes;
            batchNanos[index] = nanos;
            batchedBytes = sentBytes;
        }
    }

    void acknowledge(int receivedBytes, int heldMillis, long nanos) {
        // The counts wrap, so only their differences are compared.
        if (receivedBytes - acknowledgedBytes < 0 || sentBytes - receivedBytes < 0) {
            throw new MalformedException("bytes were acknowledged that were never sent");
        }
        int newBytes = receivedBytes - acknowledgedBytes;
        acknowledgedBytes = receivedBytes;
        double expired = (double) (nanos - acknowledgedNanos) / (bestRoundTrip.value() + SPARE_NANOS);
        recentBytes = recentBytes * Math.max(0, 1 - expired) + newBytes;
        acknowledgedNanos = nanos;
        while (batches > 0 && receivedBytes - batchEnds[oldest] > 0) {
            dropOldest();
        }
        if (batches == 0 || newBytes == 0) {
            return;
        }
        long unheldNanos = nanos - TimeUnit.MILLISECONDS.toNanos(Math.max(0, heldMillis));
        long roundTrip = Math.max(0, unheldNanos - batchNanos[oldest]);
        bestRoundTrip.add(roundTrip, nanos);
        linkRate.delivered(newBytes, unheldNanos, roundTrip, bestRoundTrip.value(), unacknowledgedBytes());
        if (receivedBytes == batchEnds[oldest]) {
            ping.add(roundTrip, nanos);
            dropOldest();
        }
    }

    private void dropOldest() {
        oldest = (oldest + 1) % BATCHES;
        batches--;
    }

    LinkRate linkRate() {
        return linkRate;
    }

    boolean isOpen(long nanos) {
        return unacknowledgedBytes() < MAX_BYTES
                && (batches == 0 || nanos - batchNanos[oldest] < bestRoundTrip.value() + PATIENCE_NANOS);
    }

    /** How much more the link has shown that it can take with only a short queue. Using it makes it grow. */
    int spareBytes() {
        return (int) recentBytes - unacknowledgedBytes();
    }

    int unacknowledgedBytes() {
        return sentBytes - acknowledgedBytes;
    }

    int pingMillis() {
        return (int) TimeUnit.NANOSECONDS.toMillis(ping.value());
    }

    /** The least sample of the last one or two periods. */
    private static final class RecentMinimum {
        private final long periodNanos;
        private long periodStart;
        private long current = -1;
        private long previous = -1;

        RecentMinimum(long periodNanos) {
            this.periodNanos = periodNanos;
        }

        void add(long sample, long nanos) {
            if (current < 0 || nanos - periodStart > periodNanos) {
                previous = current < 0 ? sample : current;
                current = sample;
                periodStart = nanos;
            }
            current = Math.min(current, sample);
        }

        long value() {
            return Math.max(0, Math.min(current, previous));
        }
    }
}
