package doppel.browser.standin;

/** No other process sees a page's files, so every lock is had at once. */
public final class WebFileLock implements AutoCloseable {
    @Override
    public void close() {}
}
