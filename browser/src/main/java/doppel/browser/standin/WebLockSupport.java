package doppel.browser.standin;

import java.util.concurrent.TimeUnit;

/** Waiting, which is also what lets the page and the other threads run. */
public final class WebLockSupport {
    private WebLockSupport() {}

    public static void parkNanos(long nanos) {
        try {
            Thread.sleep(Math.max(1, TimeUnit.NANOSECONDS.toMillis(nanos)));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
