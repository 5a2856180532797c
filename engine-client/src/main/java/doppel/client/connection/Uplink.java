package doppel.client.connection;

import doppel.common.link.Link;
import doppel.common.state.Command;
import doppel.common.wire.Packet;
import doppel.common.wire.WireOut;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A client's end of its link: it counts the bytes both ways and acknowledges those that came. */
final class Uplink {
    /** How often a client with no commands to send still answers. */
    private static final long QUIET_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private static final int ACKNOWLEDGE_BYTES = 4096;

    private Link link;
    private long bytesDown;
    private long bytesUp;
    private int receivedBytes;
    private int acknowledgedBytes;
    private long lastArrivalNanos;
    private long lastInputNanos;

    Uplink(Link link) {
        this.link = link;
    }

    void replace(Link next, long nanos) {
        link = next;
        heard(nanos);
    }

    Link link() {
        return link;
    }

    Link.@Nullable Arrival poll() {
        Link.Arrival arrival = link.poll();
        if (arrival != null) {
            bytesDown += WireOut.countedSize(arrival.packet().length);
            receivedBytes += arrival.packet().length;
            heard(arrival.nanos());
        }
        return arrival;
    }

    void heard(long nanos) {
        lastArrivalNanos = nanos;
    }

    /** The server counts from the packet after its welcome. */
    void admitted() {
        receivedBytes = 0;
    }

    byte[] send(Packet packet) {
        return send(packet.encode());
    }

    byte[] send(byte[] encoded) {
        bytesUp += WireOut.countedSize(encoded.length);
        link.send(encoded);
        return encoded;
    }

    boolean owesAcknowledgement(long nanos) {
        return receivedBytes - acknowledgedBytes >= ACKNOWLEDGE_BYTES || nanos - lastInputNanos >= QUIET_NANOS;
    }

    byte[] sendInput(int epoch, List<Command> commands, long nanos) {
        acknowledgedBytes = receivedBytes;
        lastInputNanos = nanos;
        return send(new Packet.Input(
                epoch, receivedBytes, (int) TimeUnit.NANOSECONDS.toMillis(silenceNanos(nanos)), commands));
    }

    long silenceNanos(long nanos) {
        return Math.max(0, nanos - lastArrivalNanos);
    }

    long bytesDown() {
        return bytesDown;
    }

    long bytesUp() {
        return bytesUp;
    }
}
