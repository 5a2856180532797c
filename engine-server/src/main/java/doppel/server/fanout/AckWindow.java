package doppel.server.fanout;

import doppel.common.wire.MalformedException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Says whether a link keeps up. One that leaves a frame unacknowledged for too long is sent nothing until it has drained.
 * If that happens again soon, the link is too thin for the stream, and for a while it gets one frame for each answer.
 */
final class AckWindow {
    private static final long RELAPSE_NANOS = TimeUnit.SECONDS.toNanos(10);
    private static final long THIN_NANOS = TimeUnit.SECONDS.toNanos(20);

    private final long patienceNanos;
    private final int maxBytes;
    private int sentBytes;
    private int acknowledgedBytes;

    /** How much had been sent at {@link #markNanos}. */
    private int markBytes;

    private long markNanos;
    private @Nullable Long stalledNanos;
    private boolean stepping;
    private long stepUntilNanos;

    AckWindow(Duration patience, int maxBytes) {
        this.patienceNanos = patience.toNanos();
        this.maxBytes = maxBytes;
    }

    void sent(int bytes) {
        sentBytes += bytes;
    }

    void acknowledged(int receivedBytes) {
        if (receivedBytes - acknowledgedBytes < 0 || receivedBytes - sentBytes > 0) {
            throw new MalformedException("it acknowledges bytes that were not sent");
        }
        acknowledgedBytes = receivedBytes;
    }

    int waitingBytes() {
        return sentBytes - acknowledgedBytes;
    }

    /** Call it once for each frame that is due. */
    boolean takesFrame(long nanos) {
        boolean drained = waitingBytes() == 0;
        if (acknowledgedBytes - markBytes >= 0) {
            markBytes = sentBytes;
            markNanos = nanos;
        }
        if (stepping) {
            stepping = !drained || nanos - stepUntilNanos < 0;
            stalledNanos = nanos;
        } else if (nanos - markNanos > patienceNanos || waitingBytes() > maxBytes) {
            boolean again = stalledNanos != null && nanos - stalledNanos < RELAPSE_NANOS;
            stepping = true;
            stepUntilNanos = nanos + (again ? THIN_NANOS : 0);
        }
        return !stepping || drained;
    }

    /** A baseline is sent as fast as the link goes, so the wait behind it is no stall. */
    void restart(long nanos) {
        markBytes = acknowledgedBytes;
        markNanos = nanos;
    }
}
