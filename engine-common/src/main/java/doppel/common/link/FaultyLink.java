package doppel.common.link;

import doppel.common.Internal;
import doppel.common.wire.WireOut;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Adds {@link Faults} to both directions of a link. Delayed packets move on whenever it is polled or flushed. */
public final class FaultyLink implements Link {
    private static final long NANOS_PER_MILLI = 1_000_000;

    private final Link link;
    private final Faults faults;
    private final LongSupplier clock;
    private final SplittableRandom random;
    private final Direction incoming = new Direction();
    private final Direction outgoing = new Direction();
    private long stalledUntil;
    private long nextStall;
    private boolean cut;

    @Internal
    public FaultyLink(Link link, Faults faults, LongSupplier clock, long seed) {
        this.link = link;
        this.faults = faults;
        this.clock = clock;
        this.random = new SplittableRandom(seed);
        stalledUntil = clock.getAsLong();
        scheduleStall();
    }

    /** Holds everything, both ways, for a time from now. */
    public void stall(long millis) {
        stalledUntil = Math.max(stalledUntil, clock.getAsLong() + millis * NANOS_PER_MILLI);
    }

    /** Ends the link at once, losing what is on the way. */
    public void cut() {
        cut = true;
        incoming.packets.clear();
        outgoing.packets.clear();
        link.close();
    }

    /** The bytes that the other end has sent and this one has not yet polled. */
    @Internal
    public int incomingBytes() {
        return incoming.packets.stream()
                .mapToInt(arrival -> arrival.packet().length)
                .sum();
    }

    @Override
    @Internal
    public void send(byte[] packet) {
        outgoing.add(packet, clock.getAsLong());
    }

    @Override
    @Internal
    public void flush() {
        if (faults.stallMillis() > 0 && clock.getAsLong() >= nextStall) {
            stall(faults.stallMillis());
            scheduleStall();
        }
        for (Arrival due = outgoing.due(); due != null; due = outgoing.due()) {
            link.send(due.packet());
        }
        link.flush();
    }

    @Override
    @Internal
    public @Nullable Arrival poll() {
        flush();
        for (Arrival arrival = link.poll(); arrival != null; arrival = link.poll()) {
            // A stream that is cut loses its end, and never a piece from its middle.
            if (!cut) {
                incoming.add(arrival.packet(), arrival.nanos());
            }
        }
        return incoming.due();
    }

    @Override
    @Internal
    public @Nullable String ended() {
        return incoming.packets.isEmpty() ? link.ended() : null;
    }

    @Override
    @Internal
    public String peer() {
        return link.peer();
    }

    @Override
    @Internal
    public String ownAddress() {
        return link.ownAddress();
    }

    @Override
    @Internal
    public String pin() {
        return link.pin();
    }

    @Override
    public void close() {
        outgoing.packets.forEach(waiting -> link.send(waiting.packet()));
        cut();
    }

    private void scheduleStall() {
        nextStall = stalledUntil + (long) ((0.5 + random.nextDouble()) * faults.stallEveryMillis() * NANOS_PER_MILLI);
    }

    /** Packets in order, each stamped with when it may leave. */
    private final class Direction {
        final Deque<Arrival> packets = new ArrayDeque<>();
        private long busyUntil = Long.MIN_VALUE;
        private long lastDue = Long.MIN_VALUE;

        void add(byte[] packet, long nanos) {
            long onTheWire = faults.bytesPerSecond() == 0
                    ? 0
                    : TimeUnit.SECONDS.toNanos(WireOut.countedSize(packet.length)) / faults.bytesPerSecond();
            busyUntil = Math.max(busyUntil, nanos) + onTheWire;
            double delayMillis = (faults.lagMillis() + random.nextDouble() * faults.jitterMillis()) / 2;
            lastDue = Math.max(lastDue, busyUntil + (long) (delayMillis * NANOS_PER_MILLI));
            packets.add(new Arrival(packet, lastDue));
        }

        @Nullable
        Arrival due() {
            Arrival first = packets.peek();
            if (first == null || clock.getAsLong() < Math.max(first.nanos(), stalledUntil)) {
                return null;
            }
            return new Arrival(packets.remove().packet(), Math.max(first.nanos(), stalledUntil));
        }
    }
}
