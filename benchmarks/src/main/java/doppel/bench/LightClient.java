package doppel.bench;

import doppel.common.Limits;
import doppel.common.Versions;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomSchema;
import doppel.common.link.Link;
import doppel.common.state.Command;
import doppel.common.state.Moment;
import doppel.common.wire.BulkReceiver;
import doppel.common.wire.Bytes;
import doppel.common.wire.FrameHeader;
import doppel.common.wire.Packet;
import doppel.common.wire.WireIn;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;

/**
 * A client with no mirror, so that a thousand fit beside the server. It reads and acknowledges every frame, and runs,
 * turns and fires blindly.
 */
final class LightClient implements AutoCloseable {
    private static final int LEAD_TICS = 3;
    private static final int MAX_BURST = 8;

    private final Link link;
    private final SplittableRandom random;
    private final BulkReceiver bulk = new BulkReceiver(Limits.BULK_BYTES);
    private Moment moment = Moment.START;
    private int offered;
    private int epoch;
    private int receivedBytes;
    private int commands;
    private int lastTic;
    private int turn;
    private boolean playing;
    private boolean dropped;

    LightClient(Link link, int number) {
        this.link = link;
        this.random = new SplittableRandom(number);
        link.send(new Packet.Hello(Versions.PROTOCOL, "", "", "drone" + number, new byte[0], false, "").encode());
    }

    void update(long nanos) {
        long lastArrival = nanos;
        boolean heard = false;
        for (Link.Arrival arrival = link.poll(); arrival != null; arrival = link.poll()) {
            receivedBytes += arrival.packet().length;
            lastArrival = arrival.nanos();
            heard = true;
            take(Packet.decode(arrival.packet()));
        }
        if (heard && offered > 0) {
            int held = (int) TimeUnit.NANOSECONDS.toMillis(Math.max(0, nanos - lastArrival));
            link.send(new Packet.Input(epoch, receivedBytes, held, playing ? commands() : List.of()).encode());
        }
        link.flush();
        dropped |= link.ended() != null;
    }

    private void take(Packet packet) {
        if (packet instanceof Packet.Frame frame) {
            moment = FrameHeader.read(new WireIn(frame.body()), moment).moment();
            playing = true;
        } else if (packet instanceof Packet.Challenge) {
            link.send(new Packet.Proof(new byte[0], new byte[0]).encode());
        } else if (packet instanceof Packet.Welcome) {
            receivedBytes = 0;
        } else if (packet instanceof Packet.Offer offer) {
            offered = offer.epoch();
            playing = false;
            link.send(new Packet.Want(offered, 0, List.of()).encode());
        } else if (packet instanceof Packet.Bulk announced) {
            bulk.begin(announced);
        } else if (packet instanceof Packet.Chunk chunk) {
            bulk.add(chunk).ifPresent(this::take);
        } else if (packet instanceof Packet.Snapshot snapshot) {
            moment = ((Packet.Mark) Packet.decode(new WireIn(Bytes.inflate(snapshot.deflated())).counted())).moment();
            epoch = offered;
            commands = 0;
            lastTic = 0;
        }
    }

    private List<Command> commands() {
        List<Command> due = new ArrayList<>();
        int until = moment.tic() + LEAD_TICS;
        for (lastTic = Math.max(lastTic, until - MAX_BURST); lastTic < until; lastTic++) {
            turn = random.nextInt(20) == 0 ? random.nextInt(-4, 5) << 8 : turn;
            int[] values = new int[DoomSchema.SCHEMA.command().size()];
            values[Controls.FORWARD] = 50;
            values[Controls.TURN] = turn;
            values[Controls.BUTTONS] = lastTic % 16 == 0 ? Controls.USE : Controls.FIRE;
            due.add(new Command(++commands, lastTic + 1, LEAD_TICS * Command.LAG_STEPS_PER_TIC, values));
        }
        return due;
    }

    boolean isPlaying() {
        return playing;
    }

    boolean isDropped() {
        return dropped;
    }

    @Override
    public void close() {
        link.close();
    }
}
