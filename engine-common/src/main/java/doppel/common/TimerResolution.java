package doppel.common;

/**
 * Windows wakes a parked thread in steps of 15.6 ms, which would make tics and frames judder. Java asks it for steps of
 * 1 ms while any thread is in a sleep that is no multiple of 10 ms, so one thread sleeps for good.
 */
@Internal
public final class TimerResolution {
    private static boolean raised;

    private TimerResolution() {}

    public static synchronized void raise() {
        if (!raised && System.getProperty("os.name").startsWith("Windows")) {
            raised = true;
            Thread sleeper = new Thread(TimerResolution::sleep, "timer-resolution");
            sleeper.setDaemon(true);
            sleeper.start();
        }
    }

    private static void sleep() {
        try {
            Thread.sleep(Long.MAX_VALUE);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
