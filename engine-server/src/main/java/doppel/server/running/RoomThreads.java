package doppel.server.running;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * The threads that rooms may use beside the server's.
 *
 * @param pool starts each task at once, however many are running
 * @param real false where everything must happen on the caller's thread, as in a seeded test
 */
public record RoomThreads(Executor pool, boolean real) {
    public static final RoomThreads NONE = new RoomThreads(Runnable::run, false);

    /** Fewer are not worth waking another core for. */
    private static final int MIN_SHARED_ITEMS = 64;

    /** Spreads work over the cores, and returns when all of it is done. */
    public <T> void forEach(List<T> items, Consumer<T> work) {
        if (real && items.size() >= MIN_SHARED_ITEMS) {
            items.parallelStream().forEach(work);
        } else {
            items.forEach(work);
        }
    }
}
