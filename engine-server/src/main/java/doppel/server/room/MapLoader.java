package doppel.server.room;

import doppel.common.DoppelException;
import doppel.server.game.Rules;
import doppel.server.running.RunningGame;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Has a room's next map prepared on another thread. Meanwhile the world stands still, and clients go on being served. */
final class MapLoader {
    /** An ordinary map is ready by then, and players see no pause. */
    private static final int WAIT_MILLIS = 250;

    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    /** @param preparation is kept until the arrival, as it may be all that holds what it has made */
    private record Load(
            String map,
            Rules from,
            Runnable preparation,
            CompletableFuture<Void> prepared,
            CompletableFuture<Void> arrived) {}

    private final RunningGame running;
    private final Consumer<String> travel;
    private @Nullable Load load;
    private long lookedNanos = Long.MIN_VALUE;

    MapLoader(RunningGame running, Consumer<String> travel) {
        this.running = running;
        this.travel = travel;
    }

    /** Takes the place of any earlier request. The future ends on the room's thread, once everyone is on the map. */
    CompletableFuture<Void> start(String map, Executor loader) {
        abandon("another map was asked for");
        Runnable preparation = running.rules().prepare(map);
        CompletableFuture<Void> prepared = CompletableFuture.runAsync(preparation, loader);
        CompletableFuture<Void> arrived = new CompletableFuture<>();
        load = new Load(map, running.rules(), preparation, prepared, arrived);
        prepared.handle((done, failure) -> true)
                .completeOnTimeout(false, WAIT_MILLIS, TimeUnit.MILLISECONDS)
                .join();
        arriveIfReady();
        return arrived;
    }

    boolean isLoading() {
        return load != null;
    }

    /** When it next needs an update. */
    long nextNanos() {
        return load == null ? Room.NEVER : lookedNanos + POLL_NANOS;
    }

    void update(long nanos) {
        if (nanos >= nextNanos()) {
            lookedNanos = nanos;
            arriveIfReady();
        }
    }

    private void arriveIfReady() {
        Load ready = load;
        if (ready != null && ready.from != running.rules()) {
            abandon("a save was loaded meanwhile");
        } else if (ready != null && ready.prepared.isDone()) {
            load = null;
            try {
                // The rules meet the same fault again in travelling, where they can recover from it.
                ready.prepared.exceptionally(MapLoader::ignoreRefusal).join();
                travel.accept(ready.map);
                ready.arrived.complete(null);
            } catch (RuntimeException e) {
                ready.arrived.completeExceptionally(e);
            }
        }
    }

    private static @Nullable Void ignoreRefusal(Throwable failure) {
        if (failure.getCause() instanceof DoppelException) {
            return null;
        }
        throw new CompletionException(failure.getCause());
    }

    void abandon(String reason) {
        Load dropped = load;
        load = null;
        if (dropped != null) {
            dropped.arrived.completeExceptionally(new DoppelException(reason));
        }
    }
}
