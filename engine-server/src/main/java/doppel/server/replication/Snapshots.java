package doppel.server.replication;

import doppel.common.state.Audience;
import doppel.common.state.Moment;
import doppel.common.state.World;
import doppel.common.wire.Baseline;
import doppel.common.wire.BulkSender;
import doppel.common.wire.Bytes;
import doppel.common.wire.Packet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes one world's baselines off the room's thread. Clients who come at about the same time share one. */
final class Snapshots {
    /** A baseline, which is ready when its future is. */
    record Snapshot(Moment moment, boolean fromOrigin, CompletableFuture<BulkSender.Load> load) {}

    private final World world;
    private final Supplier<Optional<World>> origins;
    private final Executor worker;
    private final List<Snapshot> recent = new ArrayList<>();
    private boolean originTried;
    private @Nullable World origin;
    private long originHash;

    Snapshots(World world, Supplier<Optional<World>> origins, Executor worker) {
        this.world = world;
        this.origins = origins;
        this.worker = worker;
    }

    /** Call it right after a commit, so that the copy is exactly of this moment. */
    Snapshot take(Moment moment, long clientOriginHash) {
        World base = clientOriginHash == 0 ? null : originWith(clientOriginHash);
        boolean fromOrigin = base != null;
        recent.removeIf(
                old -> moment.frame() - old.moment().frame() > world.schema().ticsPerSecond());
        for (Snapshot made : recent) {
            if (made.fromOrigin() == fromOrigin) {
                return made;
            }
        }
        World copy = world.copy();
        Snapshot snapshot = new Snapshot(
                moment,
                fromOrigin,
                CompletableFuture.supplyAsync(
                        () -> {
                            byte[] packets = Baseline.encode(
                                    base == null ? new World(copy.schema()) : base, copy, moment, Audience.EVERYONE);
                            return BulkSender.Load.of(new Packet.Snapshot(fromOrigin, Bytes.deflate(packets)));
                        },
                        worker));
        recent.add(snapshot);
        return snapshot;
    }

    private @Nullable World originWith(long hash) {
        if (!originTried) {
            originTried = true;
            origin = origins.get().orElse(null);
            originHash = origin == null ? 0 : origin.hash();
        }
        return hash == originHash ? origin : null;
    }
}
