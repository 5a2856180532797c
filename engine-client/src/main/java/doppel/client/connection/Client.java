package doppel.client.connection;

import doppel.client.prediction.Steering;
import doppel.common.Limits;
import doppel.common.PlainText;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.Meta;
import doppel.common.game.Pilot;
import doppel.common.game.Predictor;
import doppel.common.link.Link;
import doppel.common.mirror.Mirror;
import doppel.common.state.Command;
import doppel.common.state.Reference;
import doppel.common.wire.BulkReceiver;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One player's connection to a room. It has no thread of its own: everything happens inside {@link #update}, so a test
 * can drive it by a made-up clock.
 */
public final class Client implements Feed {
    private static final Logger LOG = LoggerFactory.getLogger(Client.class);
    private static final long DEAD_SECONDS = 30;

    private final Uplink uplink;
    private final Login login;
    private final ClientGame game;
    private final Mirror mirror = new Mirror(true);
    private final BulkReceiver bulk = new BulkReceiver(Limits.BULK_BYTES);
    private final Steering steering;
    private final List<Consumer<ConnectionState>> watchers = new CopyOnWriteArrayList<>();
    private Consumer<Packet.SaveCopy> saveCopies = copy -> {};
    private ConnectionState state = ConnectionState.INACTIVE;
    private String reason = "";
    private @Nullable Downlink downlink;
    private @Nullable DemoRecorder recorder;
    private List<Integer> pings = List.of();
    private long nanos;
    private long frames;
    private long lastFrameNanos;
    private long longestGapNanos;
    private int mends;

    public Client(Link link, Login login, ClientGame game) {
        this.uplink = new Uplink(link);
        this.login = login;
        this.game = game;
        this.steering = new Steering(mirror, game::predictor, game.schema());
        mirror.addListener(steering);
    }

    @Override
    public void update(long now) {
        nanos = now;
        if (state == ConnectionState.INACTIVE) {
            uplink.heard(now);
            uplink.send(login.hello(game.schema().game()));
            enter(ConnectionState.CONNECTING);
        }
        try {
            receive();
            if (downlink != null && !state.isOver()) {
                sendInput(downlink);
            }
        } catch (MalformedException e) {
            end(ConnectionState.FAILED, "the server sent something that is not Doppel's protocol: " + e.getMessage());
        }
        uplink.link().flush();
    }

    private void receive() {
        while (!state.isOver()) {
            Link.Arrival arrival = uplink.poll();
            if (arrival == null) {
                checkAlive();
                return;
            }
            handle(Packet.decode(arrival.packet()), arrival);
        }
    }

    private void checkAlive() {
        String ended = uplink.link().ended();
        long limit = downlink == null ? Limits.HANDSHAKE_SECONDS + 1 : DEAD_SECONDS;
        if (ended != null) {
            end(ConnectionState.FAILED, ended);
        } else if (!uplink.link().isLocal() && uplink.silenceNanos(nanos) > TimeUnit.SECONDS.toNanos(limit)) {
            end(ConnectionState.FAILED, "the server has not answered for " + limit + " seconds");
        }
    }

    private void handle(Packet packet, Link.Arrival arrival) {
        if (packet instanceof Packet.Goodbye goodbye) {
            end(ConnectionState.after(goodbye.cause()), PlainText.line(goodbye.reason(), Limits.CHAT_CHARACTERS));
        } else if (downlink != null) {
            handleAdmitted(downlink, packet, arrival);
        } else if (packet instanceof Packet.Challenge challenge) {
            uplink.send(login.answer(challenge));
            enter(ConnectionState.NEGOTIATING);
        } else if (packet instanceof Packet.Welcome welcome) {
            uplink.admitted();
            downlink = new Downlink(mirror, game, welcome.schema());
            downlink.record(recorder);
            steering.sendAs(welcome.schema());
            enter(ConnectionState.CONNECTED);
        } else if (!(packet instanceof Packet.Unknown)) {
            throw new MalformedException("a packet came out of turn");
        }
    }

    private void handleAdmitted(Downlink stream, Packet packet, Link.Arrival arrival) {
        if (packet instanceof Packet.Frame frame) {
            stream.apply(frame, arrival.packet());
            frames++;
            longestGapNanos =
                    Math.max(longestGapNanos, state == ConnectionState.IN_PLAY ? arrival.nanos() - lastFrameNanos : 0);
            lastFrameNanos = arrival.nanos();
            steering.frameArrived(arrival.nanos());
            if (steering.isSeated()) {
                enter(ConnectionState.IN_PLAY);
            }
        } else if (packet instanceof Packet.Offer offer) {
            enter(ConnectionState.CONNECTED);
            uplink.send(stream.offered(offer, uplink.link().isLocal()));
        } else if (packet instanceof Packet.Bulk announced) {
            bulk.begin(announced);
        } else if (packet instanceof Packet.Chunk chunk) {
            bulk.add(chunk).ifPresent(whole -> handleBulk(stream, whole));
        } else if (packet instanceof Packet.Pings latest) {
            pings = latest.millis();
            steering.clock().setRoundTripMillis(ping(Reference.slot(mirror.seat())));
        } else if (packet instanceof Packet.Audit audit) {
            stream.check(audit).ifPresent(this::askForMend);
        }
    }

    private void handleBulk(Downlink stream, Packet packet) {
        if (packet instanceof Packet.Snapshot snapshot) {
            stream.begin(snapshot);
            uplink.sendInput(stream.epoch(), List.of(), nanos);
        } else if (packet instanceof Packet.SaveCopy copy) {
            saveCopies.accept(copy);
        }
    }

    private void askForMend(Packet.Doubt doubt) {
        LOG.warn("this copy of the world differs from the server's; asking for a new one");
        mends++;
        uplink.send(doubt);
    }

    private void sendInput(Downlink stream) {
        List<Command> commands = state == ConnectionState.IN_PLAY ? steering.advance(nanos) : List.of();
        if (!commands.isEmpty()) {
            stream.track(uplink.sendInput(stream.epoch(), commands, nanos));
        } else if (uplink.owesAcknowledgement(nanos)) {
            uplink.sendInput(stream.epoch(), commands, nanos);
        }
    }

    private void enter(ConnectionState next) {
        if (state != next && !state.isOver()) {
            state = next;
            watchers.forEach(watcher -> watcher.accept(next));
        }
    }

    private void end(ConnectionState outcome, String why) {
        if (!state.isOver()) {
            reason = why;
            uplink.link().close();
            enter(outcome);
        }
    }

    public ConnectionState state() {
        return state;
    }

    /** Why the connection is over, in words for the player; empty until it is. */
    public String reason() {
        return reason;
    }

    public void onStateChange(Consumer<ConnectionState> watcher) {
        watchers.add(watcher);
    }

    /** Says what to do with the server's copies of its saves. Without this they are dropped. */
    public void onSaveCopy(Consumer<Packet.SaveCopy> keeper) {
        saveCopies = keeper;
    }

    /** Says where commands come from. Until then, they are empty. */
    public void steerWith(Pilot.Factory pilots) {
        steering.steerWith(pilots);
    }

    /** How much of the world being received has come, from 0 to 1. */
    public double progress() {
        return bulk.progress();
    }

    @Override
    public Mirror mirror() {
        return mirror;
    }

    @Override
    public double viewTic() {
        return steering.clock().viewTic();
    }

    /** The fractional tic at which to draw one's own player: the last command's tic less one, plus the part gone by. */
    public double predictedTic() {
        return steering.predictedTic();
    }

    /** The guess at this player's present, once they are in play. Each new world has a new one. */
    public @Nullable Predictor predictor() {
        return steering.predictor();
    }

    public void say(String text) {
        uplink.send(new Packet.Say(PlainText.line(text, Limits.CHAT_CHARACTERS)));
    }

    /** A player's round trip in milliseconds, by the slot of their seat. */
    public int ping(int seatSlot) {
        return seatSlot < pings.size() ? pings.get(seatSlot) : 0;
    }

    /** How long nothing has come. In play, more than half a second means that the link has stalled. */
    public long silenceMillis() {
        return TimeUnit.NANOSECONDS.toMillis(uplink.silenceNanos(nanos));
    }

    public NetStats stats() {
        return new NetStats(
                uplink.bytesDown(),
                uplink.bytesUp(),
                frames,
                steering.commands(),
                steering.corrections(),
                TimeUnit.NANOSECONDS.toMillis(longestGapNanos),
                mends);
    }

    /** Starts a client demo, before or during play, and ends any other. */
    public DemoRecorder record(Path file) {
        stopRecording();
        DemoRecorder started = new DemoRecorder(file, Meta.Kind.CLIENT_DEMO, game.schema(), "");
        recorder = started;
        if (downlink != null) {
            downlink.record(started);
        }
        return started;
    }

    public Optional<DemoRecorder> recorder() {
        return Optional.ofNullable(recorder);
    }

    /** Adds where the camera is for this picture to the recording, if there is one. */
    public void recordViewpoint(int[] values) {
        if (downlink != null && recorder != null && state == ConnectionState.IN_PLAY) {
            double frame = viewTic() + mirror.moment().frame() - mirror.moment().tic();
            downlink.track(new Packet.Viewpoint((long) (Math.max(0, frame) * Packet.Viewpoint.STEPS_PER_FRAME), values)
                    .encode());
        }
    }

    /** Finishes the recording's file, and waits for that. */
    public void stopRecording() {
        if (downlink != null) {
            downlink.record(null);
        }
        if (recorder != null) {
            recorder.close();
            recorder = null;
        }
    }

    @Override
    public void close() {
        uplink.send(new Packet.Goodbye(Packet.Goodbye.Cause.ENDED, "left"));
        end(ConnectionState.DISCONNECTED, "you left the game");
        stopRecording();
    }
}
