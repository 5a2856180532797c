package doppel.server.tv;

import doppel.common.wire.BulkSender;
import doppel.common.wire.Packet;
import doppel.common.wire.Tv;
import doppel.server.fanout.Recipient;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Answers viewers' requests for the past, in turn. Each has one answer under way, and its later requests replace those that wait. */
final class RewindRequests {
    private static final int MAX_READS = 8;
    private static final long MAX_QUEUED_BYTES = Runtime.getRuntime().maxMemory() / 8;
    private static final long INDEX_GAP_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final long READ_GAP_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    /** A megabyte a second, which plays a busy match at the highest speed. */
    private static final long NANOS_PER_BYTE = 1000;

    private final TvHistory history;
    private final IntFunction<Tv.Index> indexes;
    private final Set<Asker> busy = new LinkedHashSet<>();

    /** @param indexes gives the index with the marks from a frame on */
    RewindRequests(TvHistory history, IntFunction<Tv.Index> indexes) {
        this.history = history;
        this.indexes = indexes;
    }

    Asker asker(Recipient recipient) {
        return new Asker(recipient);
    }

    void update(long nanos) {
        busy.removeIf(Asker::isDone);
        int reads = 0;
        long queued = 0;
        for (Asker asker : busy) {
            asker.collect(nanos);
            reads += asker.reading == null ? 0 : 1;
            queued += asker.recipient.queuedBytes();
        }
        for (Asker asker : busy) {
            if (queued < MAX_QUEUED_BYTES && asker.reading == null && asker.recipient.queuedBytes() == 0) {
                asker.answerIndex(nanos);
                reads += reads < MAX_READS && asker.startRead(nanos) ? 1 : 0;
                queued += asker.recipient.queuedBytes();
            }
        }
    }

    final class Asker {
        private final Recipient recipient;
        private Tv.@Nullable AskIndex index;
        private Tv.@Nullable Rewind rewind;
        private @Nullable CompletableFuture<BulkSender.Load> reading;
        private long nextIndexNanos = Long.MIN_VALUE;
        private long nextReadNanos = Long.MIN_VALUE;

        private Asker(Recipient recipient) {
            this.recipient = recipient;
        }

        /** Ignores the packets that are not its own. */
        void take(Packet packet) {
            if (packet instanceof Tv.AskIndex asked) {
                index = asked;
                busy.add(this);
            } else if (packet instanceof Tv.Rewind asked) {
                rewind = asked;
                busy.add(this);
            }
        }

        private boolean isDone() {
            return reading == null
                    && (recipient.isGone() || (index == null && rewind == null && recipient.queuedBytes() == 0));
        }

        private void answerIndex(long nanos) {
            if (index != null && nanos >= nextIndexNanos) {
                recipient.queue(BulkSender.Load.of(indexes.apply(index.fromFrame())));
                index = null;
                nextIndexNanos = nanos + INDEX_GAP_NANOS;
            }
        }

        private boolean startRead(long nanos) {
            if (rewind != null && nanos >= nextReadNanos) {
                reading = history.read(rewind).thenApply(BulkSender.Load::of);
                rewind = null;
            }
            return reading != null;
        }

        private void collect(long nanos) {
            if (reading != null && reading.isDone()) {
                BulkSender.Load load = reading.join();
                recipient.queue(load);
                reading = null;
                nextReadNanos = nanos + Math.max(READ_GAP_NANOS, load.bytes().length * NANOS_PER_BYTE);
            }
        }
    }
}
