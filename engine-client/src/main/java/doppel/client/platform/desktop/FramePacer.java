package doppel.client.platform.desktop;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Holds a loop to a number of frames a second, without drifting and without spinning. */
final class FramePacer {
    private long dueNanos = System.nanoTime();

    /** Sleeps until the next frame is due; at once for a cap of 0. */
    void await(int framesPerSecond) {
        long now = System.nanoTime();
        long frameNanos = framesPerSecond == 0 ? 0 : TimeUnit.SECONDS.toNanos(1) / framesPerSecond;
        // A late frame earns no burst of early ones.
        dueNanos = Math.max(dueNanos + frameNanos, now);
        for (long left = dueNanos - now; left > 0; left = dueNanos - System.nanoTime()) {
            LockSupport.parkNanos(left);
        }
    }
}
