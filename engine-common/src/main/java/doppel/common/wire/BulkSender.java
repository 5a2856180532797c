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

    private final int lane;
    private final Deque<Load> waiting = new ArrayDeque<>();

    /** How much of the first load has gone; -1 before its announcement. */
    private int sent = -1;

    public BulkSender(int lane) {
        this.lane = lane;
    }

    public void add(Load load) {
        waiting.add(load);
    }

    public int waitingLoads() {
        return waiting.size();
    }

    public boolean isIdle() {
        return waiting.isEmpty();
    }

    public void cancel() {
        waiting.clear();
        sent = -1;
    }

    /** The next packet to send, carrying at most so many bytes. The sender must not be idle. */
    public Packet next(int maxBytes) {
        Load load = waiting.element();
        if (sent < 0) {
            sent = 0;
            return new Packet.Bulk(lane, load.bytes().length, load.sha256());
        }
        int from = sent;
        sent = Math.min(load.bytes().length, from + maxBytes);
        Packet chunk = new Packet.Chunk(lane, Arrays.copyOfRange(load.bytes(), from, sent));
        if (sent == load.bytes().length) {
            waiting.remove();
            sent = -1;
        }
        return chunk;
    }
}
