package doppel.server.host;

import doppel.common.DoppelException;
import doppel.server.room.Room;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One room's update and the tasks that go before it, run by the server's thread or, while that waits, by another. */
final class RoomStep {
    private final Room room;
    private final Queue<Runnable> tasks = new ArrayDeque<>();

    /** Its change to false hands the room, and the fields below, back to the server's thread. */
    private volatile boolean running;

    private long startedNanos;
    private long tookNanos;
    private long nextNanos = Room.NEVER;
    private @Nullable Throwable failure;

    RoomStep(Room room) {
        this.room = room;
    }

    <T> CompletableFuture<T> add(Function<Room, CompletableFuture<T>> task) {
        return CompletableFuture.completedFuture(room)
                .thenComposeAsync(
                        same -> room.isClosed()
                                ? CompletableFuture.failedFuture(new DoppelException("the room has closed"))
                                : task.apply(room),
                        tasks::add);
    }

    boolean hasWork(long nanos) {
        return !tasks.isEmpty() || room.hasWork(nanos);
    }

    /** @param done is told on that thread */
    void start(long nanos, Executor thread, Runnable done) {
        running = true;
        startedNanos = nanos;
        thread.execute(() -> {
            long began = System.nanoTime();
            run(nanos);
            tookNanos = System.nanoTime() - began;
            running = false;
            done.run();
        });
    }

    void run(long nanos) {
        try {
            runTasks();
            nextNanos = room.update(nanos);
        } catch (RuntimeException | Error e) {
            // Even a lack of memory ends this room alone, which frees what it held.
            failure = e;
        }
    }

    void runTasks() {
        for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
            task.run();
        }
    }

    boolean isRunning() {
        return running;
    }

    /** When it last went to another thread. */
    long startedNanos() {
        return startedNanos;
    }

    /** How long it took there. */
    long tookNanos() {
        return tookNanos;
    }

    /** When the room next needs an update. */
    long nextNanos() {
        return nextNanos;
    }

    @Nullable
    Throwable failure() {
        return failure;
    }
}
