package doppel.client.connection;

import doppel.common.link.Link;
import doppel.common.state.Command;
import doppel.common.wire.Capability;
import doppel.common.wire.InputSteps;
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
    private @Nullable InputSteps steps;
    private long bytesDown;
    private long bytesUp;
    private int receivedBytes;
    private int acknowledgedBytes;
    private long lastArrivalNanos;
    private long listeningSinceNanos;
    private long lastInputNanos;

    Uplink(Link link) {
        this.link = link;
    }

    /** Starts on a link at this time. */
    void replace(Link next, long nanos) {
        link = next;
        lastArrivalNanos = nanos;
        listenFrom(nanos);
    }

    Link link() {
        return link;
    }

    Link.@Nullable Arrival poll() {
        Link.Arrival arrival = link.poll();
        if (arrival != null) {
            bytesDown += WireOut.countedSize(arrival.packet().length);
            receivedBytes += arrival.packet().length;
            lastArrivalNanos = arrival.nanos();
        }
        return arrival;
    }

    /** Counts no silence before this time: a server stops sending to a client that does not answer. */
    void listenFrom(long nanos) {
        listeningSinceNanos = nanos;
    }

    /** The server counts from the packet after its welcome. */
    void admitted(Packet.Welcome welcome) {
        steps = welcome.capabilities().contains(Capability.INPUT_STEPS) ? new InputSteps() : null;
        receivedBytes = 0;
    }

    void send(Packet packet) {
        send(packet.encode());
    }

    void send(byte[] encoded) {
        bytesUp += WireOut.countedSize(encoded.length);
        link.send(encoded);
    }

    boolean owesAcknowledgement(long nanos) {
        return receivedBytes - acknowledgedBytes >= ACKNOWLEDGE_BYTES || nanos - lastInputNanos >= QUIET_NANOS;
    }

    /** Returns the whole input, however it was sent. */
    Packet.Input sendInput(int epoch, List<Command> commands, long nanos) {
        acknowledgedBytes = receivedBytes;
        lastInputNanos = nanos;
        int heldMillis = (int) TimeUnit.NANOSECONDS.toMillis(Math.max(0, nanos - lastArrivalNanos));
        Packet.Input input = new Packet.Input(epoch, receivedBytes, heldMillis, commands);
        send(steps == null ? input : steps.shorten(input));
        return input;
    }

    long silenceNanos(long nanos) {
        return Math.max(0, Math.min(nanos - lastArrivalNanos, nanos - listeningSinceNanos));
    }

    long bytesDown() {
        return bytesDown;
    }

    long bytesUp() {
        return bytesUp;
    }
}
