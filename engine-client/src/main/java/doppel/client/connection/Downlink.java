package doppel.client.connection;

import doppel.common.DoppelException;
import doppel.common.archive.DemoRecorder;
import doppel.common.mirror.Mirror;
import doppel.common.state.Audience;
import doppel.common.state.Schema;
import doppel.common.state.Table;
import doppel.common.state.World;
import doppel.common.wire.Baseline;
import doppel.common.wire.Bytes;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Moment;
import doppel.common.wire.Packet;
import doppel.common.wire.RowEncoder;
import doppel.common.wire.WireOut;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Feeds a server's baselines and frames to the mirror, and to a recording if there is one. */
final class Downlink {
    private final Mirror mirror;
    private final ClientGame game;
    private final Schema sent;

    /** Audits and recordings need the stream's very layout; a server of another release may have a different one. */
    private final boolean sameSchema;

    private Packet.@Nullable Offer offer;
    private @Nullable World origin;
    private @Nullable DemoRecorder recorder;
    private int epoch;

    Downlink(Mirror mirror, ClientGame game, Schema sent) {
        this.mirror = mirror;
        this.game = game;
        this.sent = sent;
        this.sameSchema = Arrays.equals(new Packet.Welcome(sent).encode(), new Packet.Welcome(game.schema()).encode());
    }

    /** The epoch of the world in the mirror; 0 before the first. */
    int epoch() {
        return epoch;
    }

    Packet.Want offered(Packet.Offer offered, boolean local) {
        offer = offered;
        origin = local || !sameSchema ? null : game.origin(offered.setting()).orElse(null);
        return new Packet.Want(offered.epoch(), origin == null ? 0 : origin.hash());
    }

    void begin(Packet.Snapshot snapshot) {
        Packet.Offer offered = offer;
        World world = snapshot.fromOrigin() ? origin : new World(game.schema());
        if (offered == null || world == null) {
            throw new MalformedException("a baseline came unasked");
        }
        offer = null;
        origin = null;
        Moment moment = Baseline.apply(Bytes.inflate(snapshot.deflated()), sent, world);
        epoch = offered.epoch();
        mirror.setSeat(offered.seat());
        if (recorder != null) {
            recorder.begin(world, offered.setting(), moment, offered.seat());
        }
        mirror.begin(sent, world, offered.setting(), moment);
    }

    void apply(Packet.Frame frame, byte[] encoded) {
        // Recorded first, since a listener may start a recording, which then begins after this frame.
        track(encoded);
        mirror.apply(frame);
    }

    /** What to tell the server if the mirror fails an audit. */
    Optional<Packet.Doubt> check(Packet.Audit audit) {
        if (!sameSchema || audit.table() >= sent.tables().size()) {
            return Optional.empty();
        }
        Table table = mirror.world().tables().get(audit.table());
        if (Packet.Audit.of(table, audit.block(), audit.skipped()).equals(audit)) {
            return Optional.empty();
        }
        WireOut rows = new WireOut();
        RowEncoder.table(table.index(), rows);
        for (int row = 0; row < Packet.Audit.ROWS; row++) {
            RowEncoder.whole(table, audit.block() * Packet.Audit.ROWS + row, Audience.EVERYONE, rows);
        }
        return Optional.of(new Packet.Doubt(epoch, mirror.moment().frame(), audit, rows.toBytes()));
    }

    void record(@Nullable DemoRecorder next) {
        if (next != null && !sameSchema) {
            throw new DoppelException("cannot record: the server runs another release of this game");
        }
        recorder = next;
        if (next != null && mirror.hasWorld()) {
            next.begin(mirror.world(), mirror.setting(), mirror.moment(), mirror.seat());
        }
    }

    void track(byte[] packet) {
        if (recorder != null && mirror.hasWorld()) {
            recorder.record(packet);
        }
    }
}
