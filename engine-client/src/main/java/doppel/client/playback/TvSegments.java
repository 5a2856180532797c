package doppel.client.playback;

import doppel.client.connection.TvLink;
import doppel.common.state.Schema;
import doppel.common.state.World;
import doppel.common.wire.Baseline;
import doppel.common.wire.Bytes;
import doppel.common.wire.Tv;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Fetches a broadcast's past from its relay, one request at a time, and keeps the last few answers. */
final class TvSegments {
    private static final int KEPT = 6;

    /** Close behind the live picture, the segment is still growing, and is asked for again and again. */
    private static final long REPEAT_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    /** @param held what the answer may leave out */
    private record Asked(int frame, @Nullable TvSegment held) {}

    private final TvLink link;
    private final Schema own;
    private final Deque<TvSegment> kept = new ArrayDeque<>();
    private @Nullable Asked asked;
    private boolean outdated;
    private boolean refused;
    private long askedNanos;

    TvSegments(TvLink link, Schema own) {
        this.link = link;
        this.own = own;
    }

    /** The segment that has a frame, if it is here. If not, it is asked for. */
    @Nullable
    TvSegment at(int frame, long nanos) {
        TvSegment before = null;
        for (TvSegment segment : kept) {
            if (segment.covers(frame)) {
                return segment;
            }
            if (segment.firstFrame <= frame && (before == null || segment.firstFrame > before.firstFrame)) {
                before = segment;
            }
        }
        if (asked == null && Math.abs(nanos - askedNanos) >= REPEAT_NANOS) {
            TvSegment held = before != null ? before : kept.peekLast();
            asked = new Asked(frame, held);
            askedNanos = nanos;
            link.ask(
                    held == null
                            ? new Tv.Rewind(frame, 0, 0, 0)
                            : new Tv.Rewind(frame, held.base.number(), held.number, held.bytes()));
        }
        return null;
    }

    void take(Tv.Segment told) {
        Asked request = asked;
        boolean wanted = !outdated;
        asked = null;
        outdated = false;
        refused = told.number() == 0;
        if (request == null || !wanted || refused) {
            return;
        }
        TvSegment held = request.held();
        TvSegment segment = held != null && held.number == told.number()
                ? held
                : new TvSegment(told, baseOf(told, held), link.schema());
        segment.extend(told, request.frame());
        kept.removeIf(other -> other.number == segment.number);
        kept.addLast(segment);
        if (kept.size() > KEPT) {
            kept.removeFirst();
        }
    }

    private TvSegment.Base baseOf(Tv.Segment told, @Nullable TvSegment held) {
        if (held != null && held.base.number() == told.baseline()) {
            return held.base;
        }
        World world = new World(own);
        Baseline.apply(Bytes.inflate(told.world()), link.schema(), world);
        return new TvSegment.Base(told.baseline(), world);
    }

    /** Whether the relay has just answered that it has nothing. */
    boolean takeRefusal() {
        boolean was = refused;
        refused = false;
        return was;
    }

    /** @param linkLost whether the answer to a request under way will never come */
    void forget(boolean linkLost) {
        kept.clear();
        asked = linkLost ? null : asked;
        outdated = asked != null;
    }
}
