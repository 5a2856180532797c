package doppel.client.connection;

import doppel.common.Internal;
import doppel.common.Limits;
import doppel.common.link.Link;
import doppel.common.state.Command;
import doppel.common.state.Moment;
import doppel.common.text.PlainText;
import doppel.common.wire.BulkReceiver;
import doppel.common.wire.Bytes;
import doppel.common.wire.FrameHeader;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Messaging;
import doppel.common.wire.Packet;
import doppel.common.wire.WireIn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Load for a server or a relay: a client that reads and acknowledges every frame but keeps no mirror, so that thousands
 * fit in a process. It does not follow its game to another host.
 */
@Internal
public final class LightClient implements AutoCloseable {
    private static final int LEAD_TICS = 3;
    private static final int MAX_BURST = 8;

    private final Uplink uplink;
    private final Login login;
    private final Map<String, String> values;
    private final @Nullable Supplier<int[]> controls;
    private final BulkReceiver bulk = new BulkReceiver(Limits.BULK_BYTES);
    private ConnectionState state = ConnectionState.INACTIVE;
    private String reason = "";
    private Moment moment = Moment.START;
    private int controlCount;
    private int offered;
    private int epoch;
    private int commandNumber;
    private int lastTic;
    private long commands;
    private long frames;
    private long lastFrameNanos;
    private long longestGapNanos;

    /**
     * @param values of its seat, to set in each world
     * @param controls gives each command's values; null for a client that only acknowledges
     */
    public LightClient(Link link, Login login, Map<String, String> values, @Nullable Supplier<int[]> controls) {
        this.uplink = new Uplink(link);
        this.login = login;
        this.values = values;
        this.controls = controls;
    }

    public void update(long nanos) {
        if (state.isOver()) {
            return;
        }
        if (state == ConnectionState.INACTIVE) {
            state = ConnectionState.CONNECTING;
            uplink.replace(uplink.link(), nanos);
            uplink.send(login.hello("", login.room()));
        }
        try {
            receive(nanos);
        } catch (MalformedException e) {
            end(ConnectionState.FAILED, "the server sent something that is not Doppel's protocol: " + e.getMessage());
        }
        if (offered > 0 && !state.isOver()) {
            List<Command> due = dueCommands();
            if (!due.isEmpty() || uplink.owesAcknowledgement(nanos)) {
                uplink.sendInput(epoch, due, nanos);
            }
        }
        uplink.link().flush();
    }

    private void receive(long nanos) {
        while (!state.isOver()) {
            Link.Arrival arrival = uplink.poll();
            if (arrival == null) {
                checkAlive(nanos);
                return;
            }
            bulk.take(Packet.decode(arrival.packet())).ifPresent(packet -> take(packet, arrival.nanos()));
        }
    }

    private void checkAlive(long nanos) {
        String ended = uplink.link().ended();
        if (ended != null) {
            end(ConnectionState.FAILED, ended);
        } else if (uplink.silenceNanos(nanos) > TimeUnit.SECONDS.toNanos(Connection.SILENT_SECONDS)) {
            end(ConnectionState.FAILED, "the server has not answered for " + Connection.SILENT_SECONDS + " seconds");
        }
    }

    private void take(Packet packet, long nanos) {
        if (packet instanceof Packet.Frame frame) {
            moment = FrameHeader.read(new WireIn(frame.body()), moment).moment();
            longestGapNanos = frames++ == 0 ? 0 : Math.max(longestGapNanos, nanos - lastFrameNanos);
            lastFrameNanos = nanos;
            enterPlay();
        } else if (packet instanceof Packet.Challenge challenge) {
            uplink.send(login.answer(challenge));
        } else if (packet instanceof Packet.Welcome welcome) {
            uplink.admitted(welcome);
            controlCount = welcome.schema().command().size();
        } else if (packet instanceof Packet.Offer offer) {
            offered = offer.epoch();
            state = ConnectionState.CONNECTED;
            uplink.send(new Packet.Want(offered, 0, List.of()));
        } else if (packet instanceof Packet.Snapshot snapshot) {
            begin(snapshot, nanos);
        } else if (packet instanceof Packet.Goodbye goodbye) {
            end(ConnectionState.after(goodbye.cause()), PlainText.line(goodbye.reason(), Limits.CHAT_CHARACTERS));
        }
    }

    /** Of a baseline, only the mark that opens it is read. */
    private void begin(Packet.Snapshot snapshot, long nanos) {
        if (!(Packet.decode(new WireIn(Bytes.inflate(snapshot.deflated())).counted()) instanceof Packet.Mark mark)) {
            throw new MalformedException("a baseline does not start with its mark");
        }
        moment = mark.moment();
        epoch = offered;
        commandNumber = 0;
        lastTic = 0;
        uplink.sendInput(epoch, List.of(), nanos);
    }

    private void enterPlay() {
        if (state != ConnectionState.IN_PLAY) {
            state = ConnectionState.IN_PLAY;
            values.forEach((key, value) -> uplink.send(new Messaging.SetValue(key, value)));
        }
    }

    /** The frames are its clock: it commands every tic up to a little after the newest. */
    private List<Command> dueCommands() {
        int until = moment.tic() + LEAD_TICS;
        if (controls == null || state != ConnectionState.IN_PLAY || lastTic >= until) {
            return List.of();
        }
        List<Command> due = new ArrayList<>();
        for (lastTic = Math.max(lastTic, until - MAX_BURST); lastTic < until; lastTic++) {
            // A server of another release has more controls, or fewer.
            int[] held = Arrays.copyOf(controls.get(), controlCount);
            due.add(new Command(++commandNumber, lastTic + 1, LEAD_TICS * Command.LAG_STEPS_PER_TIC, held));
        }
        commands += due.size();
        return due;
    }

    private void end(ConnectionState how, String why) {
        state = how;
        reason = why;
        uplink.link().close();
    }

    public ConnectionState state() {
        return state;
    }

    /** Why it was refused or dropped. */
    public String reason() {
        return reason;
    }

    public NetStats stats() {
        long longestGapMillis = TimeUnit.NANOSECONDS.toMillis(longestGapNanos);
        return new NetStats(uplink.bytesDown(), uplink.bytesUp(), frames, commands, 0, longestGapMillis, 0, 0);
    }

    @Override
    public void close() {
        if (!state.isOver()) {
            uplink.send(new Packet.Goodbye(Packet.Goodbye.Cause.ENDED, ""));
            end(ConnectionState.DISCONNECTED, "left");
        }
    }
}
