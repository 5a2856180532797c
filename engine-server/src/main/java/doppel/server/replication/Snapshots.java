package doppel.server.replication;

import static java.util.Objects.requireNonNull;

import doppel.common.state.Audience;
import doppel.common.state.Moment;
import doppel.common.state.World;
import doppel.common.wire.Baseline;
import doppel.common.wire.BulkSender;
import doppel.common.wire.Bytes;
import doppel.common.wire.Packet;
import doppel.common.wire.SchemaMatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes one world's baselines off the room's thread. Clients who come at about the same time share one. */
final class Snapshots {
    /** Clients choose what a baseline differs from, so only so many kinds are made in a second. */
    private static final int MAX_RECENT = 4;

    /** A baseline, which is ready when its future is. The hash is of the world that it differs from; 0 for an empty one. */
    record Snapshot(Moment moment, long originHash, RowSet leftOut, CompletableFuture<BulkSender.Load> load) {}

    private final World world;
    private final Secrets secrets;
    private final Supplier<CompletableFuture<Optional<MapOrigin>>> origins;
    private final Executor worker;
    private final List<Snapshot> recent = new ArrayList<>();
    private @Nullable CompletableFuture<Optional<MapOrigin>> origin;

    Snapshots(World world, Secrets secrets, Supplier<CompletableFuture<Optional<MapOrigin>>> origins, Executor worker) {
        this.world = world;
        this.secrets = secrets;
        this.origins = origins;
        this.worker = worker;
    }

    /** Call it right after a commit, so that the copy is exactly of this moment. Null while the origin is being loaded. */
    @Nullable
    Snapshot take(Moment moment, Packet.Want want) {
        if (origin == null && want.originHash() != 0) {
            origin = origins.get();
        }
        if (origin != null && !origin.isDone() && want.originHash() != 0) {
            return null;
        }
        recent.removeIf(
                old -> moment.frame() - old.moment().frame() > world.schema().ticsPerSecond());
        return recentFrom(want.originHash()).orElseGet(() -> {
            World base = want.originHash() == 0 || recent.size() >= MAX_RECENT ? null : originOf(want);
            return base != null
                    ? make(moment, base, want.originHash())
                    : recentFrom(0).orElseGet(() -> make(moment, new World(world.schema()), 0));
        });
    }

    private Optional<Snapshot> recentFrom(long hash) {
        return recent.stream().filter(made -> made.originHash() == hash).findFirst();
    }

    private Snapshot make(Moment moment, World base, long hash) {
        World copy = world.copy();
        Snapshot snapshot = new Snapshot(
                moment,
                hash,
                secrets.removeFrom(copy),
                CompletableFuture.supplyAsync(
                        () -> {
                            byte[] packets = Baseline.encode(base, copy, moment, Audience.EVERYONE);
                            return BulkSender.Load.of(new Packet.Snapshot(hash != 0, Bytes.deflate(packets)));
                        },
                        worker));
        recent.add(snapshot);
        return snapshot;
    }

    private @Nullable World originOf(Packet.Want want) {
        // Without one, the client gets the whole world.
        MapOrigin own = requireNonNull(origin)
                .exceptionally(refusal -> Optional.empty())
                .join()
                .orElse(null);
        if (own == null) {
            return null;
        }
        if (want.sharedFields().size() != own.world().tables().size()) {
            return want.originHash() == own.hash() ? own.world() : null;
        }
        World shared = SchemaMatch.restrict(own.world(), want.sharedFields());
        return want.originHash() == shared.hash() ? shared : null;
    }
}
