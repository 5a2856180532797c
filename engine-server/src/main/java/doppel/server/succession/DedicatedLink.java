package doppel.server.succession;

import doppel.common.link.Link;
import doppel.common.wire.BulkSender;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import java.util.concurrent.TimeUnit;

/** The link to a dedicated standby. It carries a replica and the order of succession, as fast as it will go. */
public final class DedicatedLink implements StandbyLink {
    private static final long SILENT_NANOS = TimeUnit.SECONDS.toNanos(30);
    private static final int MAX_PACKETS_PER_FRAME = 64;

    private final Link link;
    private final BulkSender lane = new BulkSender(0);
    private final StandbyAnswers answers = new StandbyAnswers();
    private long heardNanos;

    public DedicatedLink(Link link, long nanos) {
        this.link = link;
        this.heardNanos = nanos;
    }

    /** Takes in what has come, and says whether the standby is still there. */
    boolean listen(long nanos) {
        try {
            for (int packets = 0; packets < MAX_PACKETS_PER_FRAME; packets++) {
                Link.Arrival arrival = link.poll();
                if (arrival == null) {
                    break;
                }
                heardNanos = Math.max(heardNanos, arrival.nanos());
                answers.take(Packet.decode(arrival.packet()));
            }
        } catch (MalformedException e) {
            close(Packet.Goodbye.Cause.FAILED, "you broke the protocol: " + e.getMessage());
        }
        if (link.ended() != null || silenceNanos(nanos) > SILENT_NANOS) {
            link.close();
            return false;
        }
        return true;
    }

    public void flush() {
        link.sendBulk(lane);
    }

    void close(Packet.Goodbye.Cause cause, String reason) {
        while (!lane.isIdle()) {
            link.send(lane.next(BulkSender.CHUNK_BYTES));
        }
        send(new Packet.Goodbye(cause, reason));
        link.close();
    }

    @Override
    public Link link() {
        return link;
    }

    @Override
    public boolean mayHost() {
        return true;
    }

    @Override
    public boolean isAvailable() {
        return true;
    }

    @Override
    public BulkSender replicaLane() {
        return lane;
    }

    @Override
    public void send(Packet packet) {
        link.send(packet.encode());
    }

    @Override
    public StandbyAnswers answers() {
        return answers;
    }

    @Override
    public long silenceNanos(long nanos) {
        return nanos - heardNanos;
    }

    @Override
    public void decline(String reason) {
        close(Packet.Goodbye.Cause.DENIED, reason);
    }
}
