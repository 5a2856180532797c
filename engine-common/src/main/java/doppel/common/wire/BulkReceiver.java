package doppel.common.wire;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Joins a {@link BulkSender}'s chunks again. Memory grows with the bytes that came, not with the size announced. */
public final class BulkReceiver {
    private static final int LANES = 8;

    private record Transfer(Packet.Bulk announced, WireOut received) {}

    private final int maxBytes;
    private final Map<Integer, Transfer> transfers = new HashMap<>();
    private double progress;

    public BulkReceiver(int maxBytes) {
        this.maxBytes = maxBytes;
    }

    public void begin(Packet.Bulk bulk) {
        if (bulk.size() < 0 || bulk.size() > maxBytes) {
            throw new MalformedException("a transfer is over the limit of " + maxBytes + " bytes");
        }
        if (bulk.lane() < 0 || bulk.lane() >= LANES) {
            throw new MalformedException("there is no lane " + bulk.lane());
        }
        transfers.put(bulk.lane(), new Transfer(bulk, new WireOut()));
        progress = 0;
    }

    /** The whole packet, once this chunk completes it. */
    public Optional<Packet> add(Packet.Chunk chunk) {
        Transfer transfer = transfers.get(chunk.lane());
        if (transfer == null) {
            throw new MalformedException("a chunk belongs to no transfer");
        }
        int size = transfer.received().raw(chunk.bytes()).size();
        progress = size / (double) Math.max(size, transfer.announced().size());
        if (size < transfer.announced().size()) {
            return Optional.empty();
        }
        transfers.remove(chunk.lane());
        byte[] bytes = transfer.received().toBytes();
        if (!Arrays.equals(Bytes.sha256(bytes), transfer.announced().sha256())) {
            throw new MalformedException("a transfer does not match its hash");
        }
        return Optional.of(Packet.decode(bytes));
    }

    /** Passes an ordinary packet through, and holds the pieces of a large one until it is whole. */
    public Optional<Packet> take(Packet packet) {
        if (packet instanceof Packet.Bulk announced) {
            begin(announced);
            return Optional.empty();
        }
        return packet instanceof Packet.Chunk chunk ? add(chunk) : Optional.of(packet);
    }

    /** How much of the latest transfer has come, from 0 to 1. */
    public double progress() {
        return progress;
    }
}
