package doppel.client.connection;

import doppel.common.DoppelException;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.Meta;
import doppel.common.archive.Recorders;
import doppel.common.game.Setting;
import doppel.common.link.Link;
import doppel.common.mirror.Mirror;
import doppel.common.state.Audience;
import doppel.common.state.Moment;
import doppel.common.state.Schema;
import doppel.common.state.Table;
import doppel.common.state.World;
import doppel.common.wire.Baseline;
import doppel.common.wire.Bytes;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import doppel.common.wire.RowEncoder;
import doppel.common.wire.WireOut;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Feeds baselines and frames to the mirror, and to a recording if there is one. It outlasts any one host. */
final class Downlink {
    private static final Logger LOG = LoggerFactory.getLogger(Downlink.class);

    private final Mirror mirror;
    private final ClientGame game;
    private final Recorders recorders = new Recorders();
    private Schema sent;

    /** Audits and recordings need the stream's very layout; a server of another release may have a different one. */
    private boolean sameSchema = true;

    private Packet.@Nullable Offer offer;
    private @Nullable World origin;

    private Consumer<Packet.SaveCopy> saveCopies = copy -> {};
    private int epoch;

    /** Added to a host's frame numbers where they are behind the last host's, so that here they only rise. */
    private int frameShift;

    private long frames;
    private long lastFrameNanos;
    private long longestGapNanos;
    private int mends;

    Downlink(Mirror mirror, ClientGame game) {
        this.mirror = mirror;
        this.game = game;
        this.sent = game.schema();
    }

    String game() {
        return game.schema().game();
    }

    void welcomed(Schema schema) {
        sent = schema;
        sameSchema = Arrays.equals(new Packet.Welcome(sent).encode(), new Packet.Welcome(game.schema()).encode());
        epoch = 0;
        offer = null;
        if (!sameSchema && recorders.current() != null) {
            LOG.warn("the recording stops: the server runs another release of this game");
            recorders.end();
        }
    }

    /** The epoch of the world in the mirror; 0 before this host's first. */
    int epoch() {
        return epoch;
    }

    Packet.Want offered(Packet.Offer offered, boolean local) {
        offer = offered;
        origin = local || !sameSchema ? null : ownCopy(offered.setting());
        return new Packet.Want(offered.epoch(), origin == null ? 0 : origin.hash());
    }

    private @Nullable World ownCopy(Setting setting) {
        try {
            return game.origin(setting).orElse(null);
        } catch (DoppelException e) {
            LOG.warn("asking for the whole map: {}", e.getMessage());
            return null;
        }
    }

    void begin(Packet.Snapshot snapshot) {
        Packet.Offer offered = offer;
        World world = snapshot.fromOrigin() ? origin : new World(game.schema());
        if (offered == null || world == null) {
            throw new MalformedException("a baseline came unasked");
        }
        offer = null;
        origin = null;
        Moment told = Baseline.apply(Bytes.inflate(snapshot.deflated()), sent, world);
        frameShift = Math.max(0, mirror.moment().frame() - told.frame());
        Moment moment = new Moment(told.frame() + frameShift, told.tic(), told.acknowledged(), told.paused());
        epoch = offered.epoch();
        mirror.setSeat(offered.seat());
        DemoRecorder recorder = recorders.current();
        if (recorder != null) {
            recorder.begin(world, offered.setting(), moment, offered.seat());
        }
        mirror.begin(sent, world, offered.setting(), moment);
    }

    void apply(Packet.Frame frame, Link.Arrival arrival) {
        if (epoch == 0) {
            throw new MalformedException("a frame came before its baseline");
        }
        longestGapNanos = frames++ == 0 ? 0 : Math.max(longestGapNanos, arrival.nanos() - lastFrameNanos);
        lastFrameNanos = arrival.nanos();
        // Recorded first, since a listener may start a recording, which then begins after this frame.
        track(arrival.packet());
        mirror.apply(frame);
    }

    /** What to tell the server if the mirror fails an audit. */
    Optional<Packet.AuditMismatch> check(Packet.Audit audit) {
        if (!sameSchema || audit.table() >= sent.tables().size()) {
            return Optional.empty();
        }
        Table table = mirror.world().tables().get(audit.table());
        if (Packet.Audit.of(table, audit.block(), audit.skipped()).equals(audit)) {
            return Optional.empty();
        }
        mends++;
        WireOut rows = new WireOut();
        RowEncoder.table(table.index(), rows);
        WireOut next = new WireOut();
        for (int row = 0; row < Packet.Audit.ROWS; row++) {
            RowEncoder.whole(table, audit.block() * Packet.Audit.ROWS + row, Audience.EVERYONE, next.clear());
            if (rows.size() + next.size() <= Packet.AuditMismatch.MAX_BYTES) {
                rows.raw(next);
            }
        }
        return Optional.of(
                new Packet.AuditMismatch(epoch, mirror.moment().frame() - frameShift, audit, rows.toBytes()));
    }

    void onSaveCopy(Consumer<Packet.SaveCopy> keeper) {
        saveCopies = keeper;
    }

    void keep(Packet.SaveCopy copy) {
        saveCopies.accept(copy);
    }

    DemoRecorder record(Path file) {
        if (!sameSchema) {
            throw new DoppelException("cannot record: the server runs another release of this game");
        }
        DemoRecorder recorder = recorders.switchTo(new DemoRecorder(file, Meta.Kind.CLIENT_DEMO, game.schema(), ""));
        if (mirror.hasWorld()) {
            recorder.begin(mirror.world(), mirror.setting(), mirror.moment(), mirror.seat());
        }
        return recorder;
    }

    @Nullable
    DemoRecorder recorder() {
        return recorders.current();
    }

    CompletableFuture<Void> finishRecording() {
        return recorders.finish();
    }

    void track(byte[] packet) {
        DemoRecorder recorder = recorders.current();
        if (recorder != null && mirror.hasWorld()) {
            recorder.record(packet);
        }
    }

    long frames() {
        return frames;
    }

    long longestGapMillis() {
        return TimeUnit.NANOSECONDS.toMillis(longestGapNanos);
    }

    int mends() {
        return mends;
    }
}
