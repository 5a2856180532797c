package doppel.server.running;

import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Calls into a game on a player's behalf, so that what it throws there costs that call and not the room. */
public final class Callbacks {
    private static final Logger LOG = LoggerFactory.getLogger(Callbacks.class);

    private Callbacks() {}

    public static <T> T ask(String name, Supplier<T> callback, T ifItFails) {
        try {
            return callback.get();
        } catch (RuntimeException | StackOverflowError e) {
            LOG.error("the game's {} callback failed", name, e);
            return ifItFails;
        }
    }

    /** Returns whether it ran to its end. */
    public static boolean run(String name, Runnable callback) {
        return ask(
                name,
                () -> {
                    callback.run();
                    return true;
                },
                false);
    }
}
