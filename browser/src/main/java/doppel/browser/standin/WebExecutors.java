package doppel.browser.standin;

/** Executors that do a task at once, so that nobody ever has to wait for one. */
public final class WebExecutors {
    private WebExecutors() {}

    public static WebExecutorService newCachedThreadPool(WebThreadFactory threads) {
        return new Immediate();
    }

    public static WebExecutorService newSingleThreadExecutor(WebThreadFactory threads) {
        return new Immediate();
    }

    private static final class Immediate implements WebExecutorService {
        private boolean shutdown;

        @Override
        public void execute(Runnable task) {
            task.run();
        }

        @Override
        public void shutdown() {
            shutdown = true;
        }

        @Override
        public boolean isShutdown() {
            return shutdown;
        }
    }
}
