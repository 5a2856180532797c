package doppel.browser.standin;

import java.util.concurrent.Executor;

/** The part of the JDK's that the client uses. */
public interface WebExecutorService extends Executor {
    void shutdown();

    boolean isShutdown();
}
