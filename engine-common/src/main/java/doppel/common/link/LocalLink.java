package doppel.common.link;

import doppel.common.Internal;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A link inside one process. Single player goes through it, so it runs on the same bytes as a network game. */
@Internal
public final class LocalLink implements Link {
    /** Both ends. */
    public record Pair(Link client, Link server) {}

    private static final class Pipe {
        final Queue<Arrival> packets = new ConcurrentLinkedQueue<>();
        volatile boolean closed;
    }

    private final Pipe in;
    private final Pipe out;
    private final LongSupplier clock;
    private final boolean local;

    private LocalLink(Pipe in, Pipe out, LongSupplier clock, boolean local) {
        this.in = in;
        this.out = out;
        this.clock = clock;
        this.local = local;
    }

    public static Pair pair(LongSupplier clock) {
        return pair(clock, true);
    }

    /** Ends that are treated as remote, for a simulated network. */
    public static Pair remotePair(LongSupplier clock) {
        return pair(clock, false);
    }

    private static Pair pair(LongSupplier clock, boolean local) {
        Pipe up = new Pipe();
        Pipe down = new Pipe();
        return new Pair(new LocalLink(down, up, clock, local), new LocalLink(up, down, clock, local));
    }

    @Override
    public void send(byte[] packet) {
        if (!out.closed && !in.closed) {
            out.packets.add(new Arrival(packet, clock.getAsLong()));
        }
    }

    @Override
    public void flush() {}

    @Override
    public @Nullable Arrival poll() {
        return in.packets.poll();
    }

    @Override
    public @Nullable String ended() {
        return out.closed || (in.closed && in.packets.isEmpty()) ? "the connection was closed" : null;
    }

    @Override
    public String peer() {
        return "local";
    }

    @Override
    public boolean isLocal() {
        return local;
    }

    @Override
    public void close() {
        out.closed = true;
    }
}
