package doppel.server.fanout;

import doppel.common.state.Audience;
import doppel.common.state.Change;
import doppel.common.state.Moment;
import doppel.common.state.World;
import doppel.common.wire.Baseline;
import doppel.common.wire.BulkSender;
import doppel.common.wire.Bytes;
import doppel.common.wire.FrameWriter;
import doppel.common.wire.Packet;
import doppel.server.replication.FullStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One world's frames and baselines, each made once for all who want it. */
final class SharedStream implements Change.Listener {
    /** A baseline of any age can be caught up from, but the longer ago, the more there is to send. */
    private static final int BASELINE_SECONDS = 30;

    /** @param serial counts the frames of this stream, whose own numbers stand still with the room */
    record Position(int serial, Moment moment) {}

    /** A baseline, which is ready when its future is. */
    record Start(Position position, CompletableFuture<BulkSender.Load> load) {}

    private record Origin(World world, long hash) {}

    private final World world;
    private final Packet.Offer offer;
    private final Executor worker;
    private final FullStream frames;
    private final CompletableFuture<Optional<Origin>> origin;
    private final ChangeLog changes;
    private final Map<Boolean, Start> starts = new HashMap<>();
    private final Map<Position, byte[]> skips = new HashMap<>();
    private Position previous;
    private Position position;
    private byte[] frame = {};
    private List<byte[]> asides = List.of();
    private byte[] frameWithAsides = {};

    SharedStream(World world, Packet.Offer offer, Moment now, Supplier<Optional<World>> origins, Executor worker) {
        this.world = world;
        this.offer = offer;
        this.worker = worker;
        frames = new FullStream(now, Audience.OWNER);
        changes = new ChangeLog(world);
        position = new Position(0, now);
        previous = position;
        origin = CompletableFuture.supplyAsync(() -> origins.get().map(map -> new Origin(map, map.hash())), worker)
                .exceptionally(unreadable -> Optional.empty());
    }

    Packet.Offer offer(int epoch) {
        return new Packet.Offer(epoch, offer.seat(), offer.setting(), offer.lineage());
    }

    @Override
    public void changed(Change change) {
        if (frames.shows(change)) {
            frames.changed(change);
            changes.add(change, position.serial() + 1);
        }
    }

    byte[] finish(Moment now, Consumer<FrameWriter> events, List<byte[]> added) {
        frame = frames.finish(now, events);
        previous = position;
        position = new Position(previous.serial() + 1, frames.last());
        asides = added;
        frameWithAsides = FrameWriter.withEvents(frame, previous.moment(), added);
        skips.clear();
        return frame;
    }

    Position position() {
        return position;
    }

    /** Whether the latest frame follows straight on a place. */
    boolean follows(Position held) {
        return held.serial() == previous.serial();
    }

    byte[] latestFrame(boolean withAsides) {
        return withAsides ? frameWithAsides : frame;
    }

    /** One frame that leads from any earlier place to the present. The game's events on the way are lost. */
    byte[] skipFrom(Position held, boolean withAsides) {
        byte[] skip = skips.computeIfAbsent(held, from -> {
            FrameWriter writer = new FrameWriter(from.moment());
            changes.writeSince(from.serial(), writer);
            return writer.finish(position.moment());
        });
        return withAsides ? FrameWriter.withEvents(skip, held.moment(), asides) : skip;
    }

    /** A baseline for a client whose copy of the map has this hash; null while the map is being read. */
    @Nullable
    Start start(long originHash) {
        if (originHash != 0 && !origin.isDone()) {
            return null;
        }
        Optional<World> base = originHash == 0
                ? Optional.empty()
                : origin.join().filter(own -> own.hash() == originHash).map(Origin::world);
        int oldest =
                position.moment().frame() - BASELINE_SECONDS * world.schema().ticsPerSecond();
        starts.values().removeIf(start -> start.position().moment().frame() < oldest);
        return starts.computeIfAbsent(base.isPresent(), fromOrigin -> {
            World copy = world.copy();
            Moment now = position.moment();
            return new Start(
                    position,
                    CompletableFuture.supplyAsync(
                            () -> {
                                byte[] packets = Baseline.encode(
                                        base.orElseGet(() -> new World(copy.schema())), copy, now, Audience.OWNER);
                                return BulkSender.Load.of(new Packet.Snapshot(fromOrigin, Bytes.deflate(packets)));
                            },
                            worker));
        });
    }

    /** For one who is too far behind for a skip, which an old baseline would not mend. */
    void forgetStartsUpTo(Position held) {
        starts.values().removeIf(start -> start.position().serial() <= held.serial());
    }
}
