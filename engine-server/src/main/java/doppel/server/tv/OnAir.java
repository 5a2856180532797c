package doppel.server.tv;

import doppel.common.archive.DemoRecorder;
import doppel.common.archive.GameIdentity;
import doppel.common.archive.Meta;
import doppel.common.archive.Recorders;
import doppel.common.game.Setting;
import doppel.common.mirror.Mirror;
import doppel.common.state.Audience;
import doppel.common.state.Change;
import doppel.common.state.Event;
import doppel.common.state.Moment;
import doppel.common.state.Reference;
import doppel.common.state.Rows;
import doppel.common.state.Schema;
import doppel.common.state.Seat;
import doppel.common.state.World;
import doppel.common.wire.Baseline;
import doppel.common.wire.Bytes;
import doppel.common.wire.Capability;
import doppel.common.wire.EventCodec;
import doppel.common.wire.Packet;
import doppel.common.wire.Tv;
import doppel.server.fanout.Fanout;
import doppel.server.fanout.Recipient;
import doppel.server.room.RoomStatus;
import doppel.server.room.TicTimes;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The game as viewers have it. The delayed stream goes into a mirror, whose changes are encoded afresh: so the director
 * can add to them, and no field of the server's own gets out, whatever the source sends.
 */
final class OnAir implements Mirror.Listener {
    private static final Logger LOG = LoggerFactory.getLogger(OnAir.class);

    /** Longer than any jitter, and shorter than the second after which a client says that its link has stalled. */
    private static final long STANDSTILL_NANOS = TimeUnit.MILLISECONDS.toNanos(700);

    private static final long HOLD_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private final TvGame game;
    private final TvSettings settings;
    private final ViewerChat chat;
    private final Mirror mirror = new Mirror(false);
    private final Fanout fanout;
    private final TvHistory history;
    private final Recorders recorders = new Recorders();
    private final TicTimes times;
    private Schema sent;
    private EventCodec events;
    private boolean directing;
    private @Nullable Seat viewers;
    private Packet.@Nullable Offer offer;
    private Tv.@Nullable Status status;
    private boolean following;
    private boolean changed;
    private boolean standing;
    private long holdNanos = Long.MIN_VALUE;

    OnAir(TvGame game, TvSettings settings, ViewerChat chat, Executor worker) {
        this.game = game;
        this.settings = settings;
        this.chat = chat;
        sent = game.schema();
        events = new EventCodec(sent, sent);
        fanout = new Fanout(sent, Tv.SEAT, worker);
        times = new TicTimes(sent.ticsPerSecond());
        settings.demo()
                .ifPresent(file ->
                        recorders.switchTo(new DemoRecorder(file, Meta.Kind.CLIENT_DEMO, GameIdentity.UNKNOWN)));
        history = new TvHistory(settings.historyBytes(), worker);
        mirror.addListener(this);
    }

    void take(Packet packet, long nanos) {
        if (packet instanceof Packet.Frame frame && following) {
            long started = System.nanoTime();
            show(frame, nanos);
            times.add(System.nanoTime() - started);
        } else if (packet instanceof Packet.Welcome welcome) {
            interrupt();
            sent = welcome.schema();
            events = new EventCodec(sent, game.schema());
            // Down a chain, the first relay's choice is in the stream already.
            directing = !welcome.capabilities().contains(Capability.RELAY);
        } else if (packet instanceof Packet.Offer offered) {
            offer = offered;
        } else if (packet instanceof Packet.Snapshot snapshot && offer != null) {
            begin(offer, snapshot);
        } else if (packet instanceof Tv.Status told) {
            status = told.later(settings.delaySeconds());
            fanout.sendPassing(status, Recipient::isRelay);
        } else if (packet instanceof Packet.Pings) {
            fanout.sendPassing(packet, anyone -> true);
        }
    }

    /** Shows no more frames until the next baseline. */
    void interrupt() {
        following = false;
        offer = null;
    }

    private void begin(Packet.Offer offered, Packet.Snapshot snapshot) {
        World world = new World(game.schema());
        Moment now = Baseline.apply(Bytes.inflate(snapshot.deflated()), sent, world);
        world = withoutServerFields(world, now);
        viewers = seatViewers(world);
        direct(world);
        Setting setting = offered.setting();
        mirror.begin(sent, world, setting, now);
        fanout.begin(
                world, setting, offered.lineage(), now, () -> game.origins().apply(setting));
        history.begin(world, setting, now);
        DemoRecorder recorder = recorders.current();
        if (recorder != null) {
            recorder.setIdentity(new GameIdentity(offered.lineage(), 0));
            recorder.begin(world, setting, now, Tv.SEAT);
        }
        following = true;
        LOG.info("showing {}", setting.map());
    }

    /** A recording takes the first world as it is. */
    private static World withoutServerFields(World world, Moment now) {
        World copy = new World(world.schema());
        Baseline.apply(Baseline.encode(new World(world.schema()), world, now, Audience.OWNER), world.schema(), copy);
        return copy;
    }

    /** A client of any release is in play once its seat is present. */
    private static Seat seatViewers(World world) {
        Rows<Seat> seats = Seat.in(world);
        seats.table().occupy(Tv.SEAT_SLOT, Reference.generation(Tv.SEAT));
        Seat seat = seats.get(Tv.SEAT_SLOT);
        seat.setName("viewers");
        seat.setSpectator(true);
        seat.setPresent(true);
        return seat;
    }

    private void direct(World world) {
        if (directing && viewers != null) {
            game.director().direct(world, viewers);
        }
    }

    private void show(Packet.Frame frame, long nanos) {
        int before = mirror.moment().frame();
        changed = false;
        direct(mirror.world());
        mirror.apply(frame);
        Moment now = mirror.moment();
        byte[] shown = fanout.publish(
                now,
                writer -> events.readAll(
                        frame,
                        (event, delivery, seatSlot) ->
                                EventCodec.write(game.schema(), event, delivery, seatSlot, writer.event())),
                chat.take(),
                nanos);
        standing = false;
        holdNanos = nanos + STANDSTILL_NANOS;
        // The rest are another relay's signs of life.
        if (changed || now.frame() != before) {
            history.add(shown, now);
            Optional.ofNullable(recorders.current()).ifPresent(recorder -> recorder.record(shown));
        }
    }

    @Override
    public void changed(Change change) {
        changed = true;
        fanout.changed(change);
    }

    @Override
    public void announced(Event event) {
        history.mark(mirror.moment().frame(), event);
    }

    /** While the game sends nothing, viewers are told that it is paused, and can still join and chat. */
    void update(long nanos) {
        if (nanos < holdNanos) {
            fanout.idle(nanos);
            return;
        }
        holdNanos = nanos + HOLD_NANOS;
        standing = true;
        if (mirror.hasWorld()) {
            Moment last = mirror.moment();
            fanout.publish(
                    new Moment(last.frame(), last.tic(), last.acknowledged(), true), writer -> {}, chat.take(), nanos);
        } else {
            fanout.sendPassing(new Packet.Pings(List.of()), anyone -> true);
        }
    }

    Fanout fanout() {
        return fanout;
    }

    TvHistory history() {
        return history;
    }

    Setting setting() {
        return mirror.setting();
    }

    String game() {
        return game.schema().game();
    }

    /** Empty until the first has come through the delay. */
    Optional<Tv.Status> status() {
        return Optional.ofNullable(status);
    }

    /** With that of the relays before this one. */
    int delaySeconds() {
        return status == null ? settings.delaySeconds() : status.delaySeconds();
    }

    int frame() {
        return mirror.moment().frame();
    }

    boolean isPaused() {
        return standing || mirror.moment().paused();
    }

    RoomStatus.TicMillis ticMillis() {
        return times.summary();
    }

    CompletableFuture<Void> close(String reason) {
        fanout.close(Packet.Goodbye.Cause.ENDED, reason);
        history.close();
        return recorders.finish();
    }
}
