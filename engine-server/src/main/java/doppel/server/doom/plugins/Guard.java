package doppel.server.doom.plugins;

import java.util.Objects;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps what a plug-in throws from the game: it is logged, and costs only that call. */
final class Guard {
    private static final Logger LOG = LoggerFactory.getLogger(Guard.class);

    /** A listener that fails in every tic would otherwise fill the disk. */
    private static final int LOGGED_FAILURES = 10;

    private int failures;

    void run(Runnable call) {
        ask(
                () -> {
                    call.run();
                    return true;
                },
                () -> false);
    }

    /** No answer is a failure too. */
    <T> T ask(Supplier<T> question, Supplier<T> ifItFails) {
        try {
            return Objects.requireNonNull(question.get());
        } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
            log(e);
            return ifItFails.get();
        }
    }

    void log(Throwable failure) {
        if (++failures <= LOGGED_FAILURES) {
            LOG.error(
                    "a plug-in has failed{}",
                    failures == LOGGED_FAILURES ? "; no more of this is logged on this map" : "",
                    failure);
        }
    }
}
