package doppel.client.platform;

import doppel.common.DoppelException;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs slow work away from the window's thread, and hands each outcome back to that thread. */
public final class Background {
    private static final Logger LOG = LoggerFactory.getLogger(Background.class);

    private final Executor workers;
    private final Queue<Runnable> finished = new ConcurrentLinkedQueue<>();

    public Background(Executor workers) {
        this.workers = workers;
    }

    /** @param failed gets a line fit to show to the player */
    public <T> void run(Supplier<T> work, Consumer<T> done, Consumer<String> failed) {
        await(CompletableFuture.supplyAsync(work, workers), done, failed);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Both outcomes are handed on.
    public <T> void await(CompletableFuture<T> work, Consumer<T> done, Consumer<String> failed) {
        work.whenComplete((result, error) ->
                finished.add(error == null ? () -> done.accept(result) : () -> failed.accept(describe(error))));
    }

    /** Has something done on the window's thread. */
    public void post(Runnable task) {
        finished.add(task);
    }

    /** Calls back for the work that has ended. */
    public void deliver() {
        for (Runnable outcome = finished.poll(); outcome != null; outcome = finished.poll()) {
            outcome.run();
        }
    }

    /** What to tell the player. Anything but a {@link DoppelException} is our own fault, and is logged in full. */
    public static String describe(Throwable error) {
        Throwable cause = error instanceof CompletionException && error.getCause() != null ? error.getCause() : error;
        if (cause instanceof DoppelException) {
            return String.valueOf(cause.getMessage());
        }
        LOG.error("unexpected failure", cause);
        return "something went wrong inside Doppel: " + cause;
    }
}
