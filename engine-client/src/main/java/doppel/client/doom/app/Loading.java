package doppel.client.doom.app;

import doppel.client.doom.launch.Prompts;
import doppel.client.doom.launch.Session;
import doppel.common.DoppelException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The wait for the next screen. */
final class Loading {
    /** Whether it was asked for on the command line, so that its failure is the command's. */
    boolean failureIsFatal;

    /** The way into the same room as a spectator, to offer if it is full. */
    @Nullable
    Function<Prompts, Session> watching;

    /** Whether to queue for a place on coming in as a spectator. */
    boolean queues;

    private final BackgroundJob job;
    private @Nullable PendingScreen pending;
    private @Nullable String failure;

    Loading(BackgroundJob job) {
        this.job = job;
    }

    Prompts prompts() {
        return job;
    }

    void opened(PendingScreen ready) {
        if (isCancelled()) {
            ready.close();
        } else {
            pending = ready;
        }
    }

    void failed(String reason) {
        failure = isCancelled() ? null : reason;
    }

    void cancel() {
        job.close();
        if (pending != null) {
            pending.close();
            pending = null;
        }
    }

    boolean isCancelled() {
        return job.isClosed();
    }

    /**
     * Gives the screen away once it is ready, and is null until then.
     *
     * @throws DoppelException if it never will be
     */
    @Nullable
    PendingScreen advance(long nanos) {
        if (failure != null) {
            throw new DoppelException(failure);
        }
        if (pending == null || isCancelled() || !pending.isReady(nanos, job.page())) {
            return null;
        }
        PendingScreen ready = pending;
        pending = null;
        return ready;
    }
}
