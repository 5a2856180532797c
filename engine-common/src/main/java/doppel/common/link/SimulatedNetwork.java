package doppel.common.link;

import doppel.common.Internal;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/**
 * A made-up clock and links with seeded faults, on which real servers and clients run in one thread. The same seed gives
 * the same run, so a failure is a number to run again.
 */
public final class SimulatedNetwork {
    private static final long STEP_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

    /** Something that the clock drives, until it is stopped. */
    public final class Runner {
        private final LongConsumer update;
        private final long periodNanos;
        private long dueNanos = nanos;

        private Runner(LongConsumer update, long periodNanos) {
            this.update = update;
            this.periodNanos = periodNanos;
        }

        /** Stops updating it for a time, as a hitch or a stopped process would. */
        public void freeze(Duration duration) {
            dueNanos = nanos + duration.toNanos();
        }

        public void stop() {
            runners.remove(this);
        }
    }

    private final SplittableRandom random;
    private final List<Runner> runners = new CopyOnWriteArrayList<>();
    private long nanos;

    public SimulatedNetwork(long seed) {
        this.random = new SplittableRandom(seed);
    }

    public long nanos() {
        return nanos;
    }

    /** Calls something, such as a server's or a client's {@code update}, with the time at a fixed period. */
    public Runner start(LongConsumer update, Duration period) {
        Runner runner = new Runner(update, period.toNanos());
        runners.add(runner);
        return runner;
    }

    /** Makes a link, hands one end to a server's {@code accept} and returns the other. */
    @Internal
    public FaultyLink connect(Consumer<Link> server, Faults faults) {
        LocalLink.Pair ends = LocalLink.remotePair(this::nanos);
        server.accept(ends.server());
        return new FaultyLink(ends.client(), faults, this::nanos, random.nextLong());
    }

    public void run(Duration duration) {
        runUntil(() -> false, duration);
    }

    /** Runs until something is true or the time is up, and says whether it came true. */
    public boolean runUntil(BooleanSupplier condition, Duration limit) {
        long end = nanos + limit.toNanos();
        while (!condition.getAsBoolean()) {
            if (nanos >= end) {
                return false;
            }
            nanos += STEP_NANOS;
            for (Runner runner : runners) {
                if (nanos >= runner.dueNanos) {
                    runner.dueNanos = Math.max(nanos, runner.dueNanos + runner.periodNanos);
                    runner.update.accept(nanos);
                }
            }
        }
        return true;
    }
}
