package doppel.server.tv;

import doppel.common.wire.Packet;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Holds packets back for a fixed time. Everything that a relay tells anyone of the game has come through one. */
final class DelayLine {
    private static final long MAX_BYTES = Runtime.getRuntime().maxMemory() / 4;

    /** About what a packet takes here, beside its bytes. */
    private static final int ENTRY_BYTES = 64;

    private record Entry(byte[] packet, long sinceNanos) {}

    private final long delayNanos;
    private final Queue<Entry> entries = new ArrayDeque<>();
    private long bytes;

    DelayLine(int seconds) {
        delayNanos = TimeUnit.SECONDS.toNanos(seconds);
    }

    void add(Packet packet, long nanos) {
        Entry entry = new Entry(packet.encode(), nanos);
        entries.add(entry);
        bytes += entry.packet().length + ENTRY_BYTES;
    }

    boolean isFull() {
        return bytes > MAX_BYTES;
    }

    /** The next packet whose time has come. */
    @Nullable
    Packet poll(long nanos) {
        if (entries.isEmpty() || nanos - entries.element().sinceNanos() < delayNanos) {
            return null;
        }
        byte[] packet = entries.remove().packet();
        bytes -= packet.length + ENTRY_BYTES;
        return Packet.decode(packet);
    }
}
