package doppel.server.fanout;

import doppel.common.Limits;
import doppel.common.link.Link;
import doppel.common.state.Moment;
import doppel.common.wire.BulkSender;
import doppel.common.wire.FrameWriter;
import doppel.common.wire.InputSteps;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** One link of a {@link Fanout}: it is offered the world, sent a baseline, and then the frames that it keeps up with. */
public final class Recipient {
    private static final long SILENT_NANOS = TimeUnit.SECONDS.toNanos(30);
    private static final int MAX_PACKETS_PER_FRAME = 32;

    /** Large packets go only while less than this is unacknowledged. */
    private static final int BULK_WINDOW_BYTES = 32 << 10;

    private static final int MAX_NOTES = 4;

    private enum Stage {
        OFFERED,
        WANTING,
        LOADING,
        LIVE
    }

    private final Link link;
    private final boolean relay;
    private final AckWindow window;
    private final InputSteps inputs = new InputSteps();
    private final BulkSender baselineLane = new BulkSender(0);
    private final BulkSender ownLane = new BulkSender(1);
    private final List<byte[]> notes = new ArrayList<>();
    private ObjLongConsumer<Packet> others = (packet, nanos) -> {};
    private @Nullable SharedStream stream;
    private SharedStream.@Nullable Start start;
    private SharedStream.Position held = new SharedStream.Position(0, Moment.START);
    private Stage stage = Stage.OFFERED;
    private long originHash;
    private int epoch;

    /** A baseline may hold some of the next frame's changes, so differences cannot follow straight on one. */
    private boolean exact;

    private long heardNanos;
    private int skips;
    private boolean gone;

    private Recipient(Link link, boolean relay, AckWindow window, long nanos) {
        this.link = link;
        this.relay = relay;
        this.window = window;
        this.heardNanos = nanos;
    }

    public static Recipient viewer(Link link, long nanos) {
        return new Recipient(link, false, new AckWindow(Duration.ofSeconds(1), 256 << 10), nanos);
    }

    /** What a relay misses, all its viewers miss, so it is waited for much longer. */
    public static Recipient relay(Link link, long nanos) {
        return new Recipient(link, true, new AckWindow(Duration.ofSeconds(15), 8 << 20), nanos);
    }

    public Link link() {
        return link;
    }

    public boolean isRelay() {
        return relay;
    }

    /** How often it has been taken ahead past frames that it could not take. */
    public int skips() {
        return skips;
    }

    /** Says what to do with the packets that are not about the stream. */
    public void onOtherPackets(ObjLongConsumer<Packet> handler) {
        others = handler;
    }

    void welcome(Packet.Welcome welcome) {
        link.send(welcome.encode());
    }

    void offer(SharedStream next) {
        stream = next;
        start = null;
        baselineLane.cancel();
        stage = Stage.OFFERED;
        send(next.offer(++epoch).encode());
    }

    /** Takes in what has come, and says whether it is still there. */
    boolean listen(long nanos) {
        try {
            for (int packets = 0; packets < MAX_PACKETS_PER_FRAME; packets++) {
                Link.Arrival arrival = link.poll();
                if (arrival == null) {
                    break;
                }
                heardNanos = nanos;
                take(Packet.decode(arrival.packet()), nanos);
            }
        } catch (MalformedException e) {
            disconnect(Packet.Goodbye.Cause.FAILED, "you broke the protocol: " + e.getMessage());
        }
        if (nanos - heardNanos > SILENT_NANOS) {
            disconnect(Packet.Goodbye.Cause.FAILED, "you did not answer for 30 seconds");
        }
        if (link.ended() != null) {
            link.close();
            gone = true;
        }
        return !gone;
    }

    private void take(Packet packet, long nanos) {
        if (packet instanceof Packet.Input input) {
            take(inputs.remember(input), nanos);
        } else if (packet instanceof Packet.InputStep step) {
            take(inputs.expand(step), nanos);
        } else if (packet instanceof Packet.Want want) {
            if (stage == Stage.OFFERED && want.epoch() == epoch) {
                stage = Stage.WANTING;
                originHash = want.originHash();
            }
        } else if (packet instanceof Packet.Goodbye) {
            link.close();
            gone = true;
        } else {
            others.accept(packet, nanos);
        }
    }

    private void take(Packet.Input input, long nanos) {
        window.acknowledged(input.receivedBytes());
        if (stage == Stage.LOADING && input.epoch() == epoch && baselineLane.isIdle()) {
            stage = Stage.LIVE;
            window.restart(nanos);
        }
    }

    /** @param framed whether the stream has just finished a frame */
    void serve(boolean framed, long nanos) {
        if (stream == null) {
            return;
        }
        if (stage == Stage.WANTING) {
            awaitBaseline(stream);
        } else if (stage == Stage.LIVE && framed && window.takesFrame(nanos) && !link.isBacklogged()) {
            sendFrame(stream);
        }
        BulkSender lane = baselineLane.isIdle() ? ownLane : baselineLane;
        while (!lane.isIdle() && window.waitingBytes() < BULK_WINDOW_BYTES && !link.isBacklogged()) {
            send(lane.next(BulkSender.CHUNK_BYTES));
            link.flush();
        }
    }

    private void awaitBaseline(SharedStream from) {
        start = start == null ? from.start(originHash) : start;
        if (start != null && start.load().isDone()) {
            baselineLane.add(start.load().join());
            held = start.position();
            exact = false;
            start = null;
            stage = Stage.LOADING;
        }
    }

    private void sendFrame(SharedStream from) {
        boolean inStep = exact && from.follows(held);
        byte[] frame = FrameWriter.withEvents(
                inStep ? from.latestFrame(!relay) : from.skipFrom(held, !relay), held.moment(), notes);
        if (frame.length > Limits.PACKET_BYTES) {
            from.forgetStartsUpTo(held);
            offer(from);
            return;
        }
        send(frame);
        skips += exact && !inStep ? 1 : 0;
        notes.clear();
        held = from.position();
        exact = true;
    }

    /** Adds an encoded event to its next frame. */
    public void note(byte[] event) {
        if (notes.size() < MAX_NOTES) {
            notes.add(event);
        }
    }

    /** Queues a large packet, which goes as the frames leave room. The caller bounds how many wait. */
    public void queue(BulkSender.Load load) {
        ownLane.add(load);
    }

    public long queuedBytes() {
        return ownLane.waitingBytes();
    }

    private boolean isKeepingUp() {
        return window.waitingBytes() < (relay ? Limits.PACKET_BYTES : 2 * BULK_WINDOW_BYTES) && !link.isBacklogged();
    }

    /** Returns whether it was sent. */
    public boolean sendIfKeepingUp(byte[] packet) {
        boolean sent = isKeepingUp();
        if (sent) {
            send(packet);
        }
        return sent;
    }

    private void send(byte[] packet) {
        window.sent(packet.length);
        link.send(packet);
    }

    public void disconnect(Packet.Goodbye.Cause cause, String reason) {
        if (!gone) {
            gone = true;
            link.send(new Packet.Goodbye(cause, reason).encode());
            link.close();
        }
    }

    public boolean isGone() {
        return gone;
    }
}
