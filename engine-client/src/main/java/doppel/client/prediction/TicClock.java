package doppel.client.prediction;

import java.util.Arrays;

/**
 * Two clocks, both set by when frames arrive. The command clock runs ahead, so that a command reaches the server just
 * before its tic. The view clock runs behind, so that the next frame is there before it is needed.
 */
public final class TicClock {
    private static final double WINDOW_SECONDS = 2;

    /** Longer delays are stalls, which no margin should try to cover. */
    private static final double MAX_JITTER_SECONDS = 0.15;

    /** For the server's own timing, and for the wait until the client next looks. */
    private static final double MARGIN_TICS = 1.25;

    /** The most by which a clock runs fast or slow to meet its target. */
    private static final double SLEW = 0.08;

    private static final double LEAP_TICS = 6;

    private final int ticsPerSecond;

    /** The extremes of a frame's tic less its arrival time, in this window and the one before. */
    private final double[] earliest = new double[2];

    private final double[] latest = new double[2];
    private double windowStart;
    private boolean set;
    private boolean running;
    private double roundTripTics;
    private double now;
    private double commandTic;
    private double viewTic;

    TicClock(int ticsPerSecond) {
        this.ticsPerSecond = ticsPerSecond;
    }

    public void setRoundTripMillis(int millis) {
        roundTripTics = millis * ticsPerSecond / 1000.0;
    }

    /** Stops at a tic, until frames come again. */
    void hold(int tic) {
        set = false;
        running = false;
        viewTic = tic;
    }

    void frameArrived(int tic, long nanos) {
        double arrival = tics(nanos);
        double offset = tic - arrival;
        if (!set) {
            Arrays.fill(earliest, offset);
            Arrays.fill(latest, offset);
            windowStart = arrival;
            set = true;
        } else if (arrival - windowStart > WINDOW_SECONDS * ticsPerSecond) {
            earliest[1] = earliest[0];
            latest[1] = latest[0];
            earliest[0] = offset;
            latest[0] = offset;
            windowStart = arrival;
        }
        earliest[0] = Math.max(earliest[0], offset);
        latest[0] = Math.min(latest[0], offset);
    }

    /** Moves both clocks on. The view never passes {@code viewLimit}, so it stands still when the link does. */
    boolean advance(long nanos, double viewLimit) {
        if (!set) {
            return false;
        }
        double elapsed = tics(nanos) - now;
        now = tics(nanos);
        double offset = Math.max(earliest[0], earliest[1]);
        double jitter = Math.min(offset - Math.min(latest[0], latest[1]), MAX_JITTER_SECONDS * ticsPerSecond);
        double seen = now + offset;
        commandTic = follow(commandTic, seen + roundTripTics + jitter + MARGIN_TICS, elapsed);
        viewTic = Math.min(viewLimit, follow(viewTic, seen - jitter - 1, elapsed));
        running = true;
        return true;
    }

    private double follow(double clock, double target, double elapsed) {
        double error = target - (clock + elapsed);
        if (!running || Math.abs(error) > LEAP_TICS) {
            return target;
        }
        return clock + elapsed + Math.max(-SLEW * elapsed, Math.min(SLEW * elapsed, error));
    }

    double commandTic() {
        return commandTic;
    }

    public double viewTic() {
        return viewTic;
    }

    private double tics(long nanos) {
        return nanos * 1e-9 * ticsPerSecond;
    }
}
