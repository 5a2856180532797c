package doppel.cli.files;

import doppel.cli.process.Terminal;
import doppel.common.archive.Progress;
import doppel.tools.inspect.DemoTime;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** Shows a job's progress on standard error: in place on a terminal, and as a line now and then in a log. */
public final class ProgressLine implements Progress, AutoCloseable {
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long LOG_NANOS = TimeUnit.SECONDS.toNanos(5);

    /** Newer JDKs have a console also when the streams are redirected, which leaves only returns in a log. */
    @SuppressWarnings("SystemConsoleNull")
    private final boolean inPlace = System.console() != null;

    private final PrintWriter err;
    private final String job;
    private long startNanos;
    private double startShare = -1;
    private long dueNanos;
    private boolean lineOpen;

    /** @param job such as {@code "cutting"} */
    public ProgressLine(Terminal terminal, String job) {
        this.err = terminal.err();
        this.job = job;
    }

    @Override
    public void reached(double share) {
        long now = System.nanoTime();
        if (startShare < 0) {
            // The pace is taken from here on, as getting ready takes far longer than any later step.
            startShare = share;
            startNanos = now;
            dueNanos = now + QUIET_NANOS;
        } else if (now - dueNanos >= 0 && share > startShare && share < 1) {
            dueNanos = now + (inPlace ? QUIET_NANOS : LOG_NANOS);
            Duration left = Duration.ofNanos((long) ((now - startNanos) * (1 - share) / (share - startShare)));
            show((int) (share * 100) + "%, " + DemoTime.format(left) + " left");
        }
    }

    public void done() {
        show("100%");
        close();
    }

    private void show(String state) {
        err.printf(Locale.ROOT, inPlace ? "\r%s: %-20s" : "%s: %s%n", job, state);
        lineOpen = inPlace;
    }

    /** Leaves the line, so that a result or a failure starts on its own. */
    @Override
    public void close() {
        if (lineOpen) {
            err.println();
        }
        lineOpen = false;
    }
}
