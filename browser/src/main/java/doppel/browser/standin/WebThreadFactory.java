package doppel.browser.standin;

/** As the JDK's. */
public interface WebThreadFactory {
    Thread newThread(Runnable task);
}
