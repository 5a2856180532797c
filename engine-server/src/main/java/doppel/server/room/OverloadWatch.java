package doppel.server.room;

import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Notices a room whose tics take so long that its game runs slow, and says so in the log. */
final class OverloadWatch {
    private static final Logger LOG = LoggerFactory.getLogger(OverloadWatch.class);
    private static final long PERIOD_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final double SLOW = 0.9;

    private final int ticsPerSecond;
    private long sinceNanos = Room.NEVER;
    private int frames;
    private int lateFrames;
    private boolean overloaded;

    OverloadWatch(int ticsPerSecond) {
        this.ticsPerSecond = ticsPerSecond;
    }

    /** @param late whether it starts a whole frame behind the clock */
    void frame(String room, long nanos, boolean late) {
        if (sinceNanos != Room.NEVER && nanos - sinceNanos >= PERIOD_NANOS) {
            double rate = frames * 1e9 / (nanos - sinceNanos);
            // One long hitch, such as a machine's sleep, makes few frames late.
            boolean slow = rate < SLOW * ticsPerSecond && lateFrames * 2 >= frames;
            if (slow && !overloaded) {
                LOG.warn(
                        "room {} is overloaded: it runs {} of its {} tics a second",
                        room,
                        String.format(Locale.ROOT, "%.1f", rate),
                        ticsPerSecond);
            } else if (!slow && overloaded) {
                LOG.info("room {} keeps up again", room);
            }
            overloaded = slow;
            sinceNanos = Room.NEVER;
        }
        if (sinceNanos == Room.NEVER) {
            sinceNanos = nanos;
            frames = 0;
            lateFrames = 0;
        }
        frames++;
        lateFrames += late ? 1 : 0;
    }

    void rest() {
        sinceNanos = Room.NEVER;
        overloaded = false;
    }

    boolean isOverloaded() {
        return overloaded;
    }
}
