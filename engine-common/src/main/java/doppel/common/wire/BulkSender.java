package doppel.common.wire;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** Cuts large packets into chunks, so that they travel under the frames and never hold them up. */
public final class BulkSender {
    /** An encoded packet with its hash, made once for all who get it. */
    public record Load(byte[] bytes, byte[] sha256) {
        public static Load of(Packet packet) {
            byte[] bytes = packet.encode();
            return new Load(bytes, Bytes.sha256(bytes));
        }
    }

    public static final int CHUNK_BYTES = 16 << 10;

    /** Below this, chunks would cost more than they save. */
    private static final int SMALL_BYTES = 128;

    private final int lane;
    private long waitingBytes;
    private final Deque<Load> waiting = new ArrayDeque<>();

    /** How much of the first load has gone; -1 before its announcement. */
    private int sent = -1;

    public BulkSender(int lane) {
        this.lane = lane;
    }

    public void add(Load load) {
        waiting.add(load);
        waitingBytes += load.bytes().length;
    }

    public long waitingBytes() {
        return waitingBytes;
    }

    public int waitingLoads() {
        return waiting.size();
    }

    public boolean isIdle() {
        return waiting.isEmpty();
    }

    /** Drops the oldest load but the first, which may be under way. There must be two. */
    public void dropNextInLine() {
        Load first = waiting.remove();
        waitingBytes -= waiting.remove().bytes().length;
        waiting.addFirst(first);
    }

    /** Starts the first load again from its beginning. */
    public void rewind() {
        sent = -1;
    }

    public void cancel() {
        waiting.clear();
        waitingBytes = 0;
        sent = -1;
    }

    /** The next encoded packet, carrying about so many bytes at most. A small one goes whole. The sender must not be idle. */
    public byte[] next(int maxBytes) {
        Load load = waiting.element();
        if (sent < 0 && load.bytes().length <= Math.max(maxBytes, SMALL_BYTES)) {
            return finishLoad().bytes();
        }
        if (sent < 0) {
            sent = 0;
            return new Packet.Bulk(lane, load.bytes().length, load.sha256()).encode();
        }
        int from = sent;
        sent = Math.min(load.bytes().length, from + maxBytes);
        Packet chunk = new Packet.Chunk(lane, Arrays.copyOfRange(load.bytes(), from, sent));
        if (sent == load.bytes().length) {
            finishLoad();
        }
        return chunk.encode();
    }

    private Load finishLoad() {
        sent = -1;
        waitingBytes -= waiting.element().bytes().length;
        return waiting.remove();
    }
}
