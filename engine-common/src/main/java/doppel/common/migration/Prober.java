package doppel.common.migration;

import doppel.common.DoppelException;
import doppel.common.Internal;
import doppel.common.link.Link;
import doppel.common.wire.Migration;
import doppel.common.wire.Packet;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps asking one address whether it hosts a room. */
@Internal
public final class Prober implements AutoCloseable {
    private static final long TIMEOUT_NANOS = TimeUnit.MILLISECONDS.toNanos(1500);

    private final Supplier<Link> dial;
    private final String room;
    private final long pauseNanos;
    private @Nullable Link link;
    private @Nullable Long sinceNanos;
    private Migration.@Nullable Standing answer;
    private boolean unreachable;

    public Prober(Supplier<Link> dial, String room, Duration pause) {
        this.dial = dial;
        this.room = room;
        this.pauseNanos = pause.toNanos();
    }

    /** Returns whether a probe has just ended, with an answer or without. */
    public boolean update(long nanos) {
        if (link == null || sinceNanos == null) {
            if (sinceNanos == null || nanos - sinceNanos >= pauseNanos) {
                link = dial.get();
                link.send(new Migration.Probe(room).encode());
                link.flush();
                sinceNanos = nanos;
            }
            return false;
        }
        link.flush();
        Link.Arrival arrival = link.poll();
        if (arrival == null && link.ended() == null && nanos - sinceNanos < TIMEOUT_NANOS) {
            return false;
        }
        answer = arrival == null ? null : standingIn(arrival.packet());
        unreachable = answer == null;
        close();
        sinceNanos = nanos;
        return true;
    }

    private static Migration.@Nullable Standing standingIn(byte[] packet) {
        try {
            return Packet.decode(packet) instanceof Migration.Standing standing ? standing : null;
        } catch (DoppelException garbage) {
            return null;
        }
    }

    /** The last answer, if it said that this game is hosted there; any game will do for an empty lineage. */
    public Optional<Migration.Standing> hosting(String lineage) {
        return Optional.ofNullable(answer)
                .filter(standing -> standing.hosting()
                        && (lineage.isEmpty() || standing.lineage().equals(lineage)));
    }

    /** Whether any probe has ended yet. */
    public boolean hasResult() {
        return unreachable || answer != null;
    }

    /** Whether the last probe got no answer. */
    public boolean isUnreachable() {
        return unreachable;
    }

    @Override
    public void close() {
        if (link != null) {
            link.close();
            link = null;
        }
    }
}
