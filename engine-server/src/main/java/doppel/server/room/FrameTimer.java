package doppel.server.room;

import java.util.concurrent.TimeUnit;

/** When a room's frames are due. */
final class FrameTimer {
    /** After a longer hitch the time is given up, rather than made good at double speed. */
    private static final int MAX_LATE_FRAMES = 8;

    private final long frameNanos;
    private long nextNanos = Room.NEVER;

    FrameTimer(int ticsPerSecond) {
        frameNanos = TimeUnit.SECONDS.toNanos(1) / ticsPerSecond;
    }

    /** The first frame after a rest is due at once. */
    void rest() {
        nextNanos = Room.NEVER;
    }

    boolean isDue(long nanos) {
        return nextNanos == Room.NEVER || nanos >= nextNanos;
    }

    /** Starts the frame that is due, and returns how late it is. */
    long startFrame(long nanos) {
        long dueNanos = nextNanos == Room.NEVER ? nanos : nextNanos;
        long lateNanos = nanos - dueNanos;
        nextNanos = (lateNanos <= MAX_LATE_FRAMES * frameNanos ? dueNanos : nanos) + frameNanos;
        return lateNanos;
    }

    double inFrames(long nanos) {
        return (double) nanos / frameNanos;
    }

    long nextNanos() {
        return nextNanos;
    }
}
