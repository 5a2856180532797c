package doppel.client.connection;

import doppel.common.DoppelException;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.GameIdentity;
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
import doppel.common.wire.Capability;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import doppel.common.wire.RowDecoder;
import doppel.common.wire.RowEncoder;
import doppel.common.wire.SchemaMatch;
import doppel.common.wire.Tv;
import doppel.common.wire.WireIn;
import doppel.common.wire.WireOut;
import java.nio.file.Path;
import java.util.List;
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
    private final Schema own;
    private final Recorders recorders = new Recorders();
    private Schema sent;

    private boolean partialOrigins;
    private boolean relayed;
    private Consumer<Packet> relayListener = packet -> {};

    /**
     * The world under the server's schema, which audits and recordings need. Where that schema is the game's own, this
     * is the game's mirror; else it is a second one, fed the same frames.
     */
    private Mirror stream;

    private Packet.@Nullable Offer offer;
    private @Nullable World origin;

    private Consumer<Packet.SaveCopy> saveCopies = copy -> {};
    private String lineage = "";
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
        this.stream = mirror;
        this.own = game.schema();
        this.sent = own;
    }

    String game() {
        return own.game();
    }

    void welcomed(Packet.Welcome welcome) {
        sent = SchemaMatch.isExact(welcome.schema(), own) ? own : welcome.schema();
        partialOrigins = welcome.capabilities().contains(Capability.PARTIAL_ORIGIN);
        relayed = welcome.capabilities().contains(Capability.RELAY);
        epoch = 0;
        offer = null;
    }

    boolean isRelayed() {
        return relayed;
    }

    void onRelayed(Consumer<Packet> listener) {
        relayListener = listener;
    }

    void pass(Tv answer) {
        relayListener.accept(answer);
    }

    Schema sent() {
        return sent;
    }

    int hostFrame() {
        return mirror.moment().frame() - frameShift;
    }

    /** The epoch of the world in the mirror; 0 before this host's first. */
    int epoch() {
        return epoch;
    }

    /** A client is not told how far its game has been played. */
    GameIdentity identity() {
        return new GameIdentity(lineage, 0);
    }

    Packet.Want offered(Packet.Offer offered, boolean local) {
        offer = offered;
        origin = local ? null : ownCopy(offered.setting());
        List<Long> shared = partialOrigins && hasOtherSchema() ? SchemaMatch.sharedFields(sent, own) : List.of();
        return new Packet.Want(offered.epoch(), origin == null ? 0 : origin.hash(), shared);
    }

    @SuppressWarnings("ReferenceEquality") // An exact match is replaced by the game's own.
    private boolean hasOtherSchema() {
        return sent != own;
    }

    private @Nullable World ownCopy(Setting setting) {
        try {
            return game.origin(setting)
                    .map(map -> hasOtherSchema() ? SchemaMatch.convert(map, sent) : map)
                    .orElse(null);
        } catch (DoppelException e) {
            LOG.warn("asking for the whole map: {}", e.getMessage());
            return null;
        }
    }

    void begin(Packet.Snapshot snapshot) {
        Packet.Offer offered = offer;
        World world = snapshot.fromOrigin() ? origin : new World(sent);
        if (offered == null || world == null) {
            throw new MalformedException("a baseline came unasked");
        }
        offer = null;
        origin = null;
        Moment told = Baseline.apply(Bytes.inflate(snapshot.deflated()), sent, world);
        frameShift = Math.max(0, mirror.moment().frame() - told.frame());
        Moment moment = new Moment(told.frame() + frameShift, told.tic(), told.acknowledged(), told.paused());
        epoch = offered.epoch();
        lineage = offered.lineage();
        mirror.setSeat(offered.seat());
        DemoRecorder recorder = recorders.current();
        if (recorder != null && !recorder.takes(sent)) {
            LOG.warn("the recording stops: the new host runs another release of this game");
            recorders.end();
        } else if (recorder != null) {
            recorder.setIdentity(identity());
            recorder.begin(world, offered.setting(), moment, offered.seat());
        }
        stream = hasOtherSchema() ? new Mirror(true) : mirror;
        if (stream != mirror) {
            stream.begin(sent, world, offered.setting(), moment);
        }
        mirror.begin(sent, stream == mirror ? world : SchemaMatch.convert(world, own), offered.setting(), moment);
    }

    void apply(Packet.Frame frame, Link.Arrival arrival) {
        if (epoch == 0) {
            throw new MalformedException("a frame came before its baseline");
        }
        longestGapNanos = frames++ == 0 ? 0 : Math.max(longestGapNanos, arrival.nanos() - lastFrameNanos);
        lastFrameNanos = arrival.nanos();
        // Recorded first, since a listener may start a recording, which then begins after this frame.
        track(arrival.packet());
        if (stream != mirror) {
            stream.apply(frame);
        }
        mirror.apply(frame);
        relayListener.accept(frame);
    }

    /** What to tell the server if the mirror fails an audit. */
    Optional<Packet.AuditMismatch> check(Packet.Audit audit) {
        if (epoch == 0 || audit.table() >= sent.tables().size()) {
            return Optional.empty();
        }
        Table table = stream.world().tables().get(audit.table());
        if (stream != mirror) {
            mirror.world().table(table.layout().name()).ifPresent(seen -> overlay(seen, table, audit.block()));
        }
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
        return Optional.of(new Packet.AuditMismatch(epoch, hostFrame(), audit, rows.toBytes()));
    }

    /** Puts a block of the game's rows over the stream's, so that an audit is of what the player sees. */
    private static void overlay(Table seen, Table asSent, int block) {
        WireOut rows = new WireOut();
        RowEncoder.table(seen.index(), rows);
        for (int slot = block * Packet.Audit.ROWS;
                slot < Math.min(seen.slots(), (block + 1) * Packet.Audit.ROWS);
                slot++) {
            if (seen.has(slot) && asSent.find(seen.reference(slot)) == slot) {
                RowEncoder.set(seen, slot, seen.layout().visibleTo(Audience.SERVER), rows);
            } else {
                RowEncoder.whole(seen, slot, Audience.SERVER, rows);
            }
        }
        new RowDecoder(seen.world().schema(), asSent.world()).apply(new WireIn(rows.toBytes()));
    }

    void onSaveCopy(Consumer<Packet.SaveCopy> keeper) {
        saveCopies = keeper;
    }

    void keep(Packet.SaveCopy copy) {
        saveCopies.accept(copy);
    }

    DemoRecorder record(Path file) {

        DemoRecorder recorder = recorders.switchTo(new DemoRecorder(file, Meta.Kind.CLIENT_DEMO, identity()));
        if (mirror.hasWorld()) {
            recorder.begin(stream.world(), mirror.setting(), mirror.moment(), mirror.seat());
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
