package doppel.client.doom.app;

import doppel.client.doom.launch.Prompts;
import doppel.client.doom.menu.PasswordPage;
import doppel.client.doom.menu.ProgressPage;
import doppel.client.doom.menu.Question;
import doppel.client.platform.Background;
import doppel.client.platform.widget.Menu;
import doppel.client.platform.widget.Page;
import doppel.common.DoppelException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The wait for a destination, behind a page that shows how far it has come. */
final class Loading {
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    private final Menu menu;
    private final ProgressPage page;
    private volatile boolean givenUp;
    private @Nullable Page question;
    private @Nullable PendingScreen pending;
    private @Nullable String failure;

    Loading(Menu menu, String title, String step) {
        this.menu = menu;
        page = new ProgressPage(menu, title, step, this::cancel);
        menu.open(page);
    }

    /** Brings the questions and the progress of another thread to this page. */
    Prompts prompts(Background background) {
        return new Prompts() {
            @Override
            public boolean ask(String title, String text, String yes, String no) {
                return await(answered -> new Question(menu, title, text, yes, no, answered));
            }

            @Override
            public boolean suggest(String title, String text, String yes, String no) {
                return await(answered -> new Question(menu, title, text, yes, no, answered).suggestingYes());
            }

            @Override
            public String askPassword(String reason) {
                return await(answered -> new PasswordPage(menu, reason, answered, Loading.this::cancel));
            }

            private <T> T await(Function<Consumer<T>, Page> asking) {
                CompletableFuture<T> answer = new CompletableFuture<>();
                show(() -> {
                    question = asking.apply(answer::complete);
                    menu.open(question);
                });
                // Polled, as that is the only way of waiting that a browser's build has.
                while (!answer.isDone() && !isCancelled()) {
                    LockSupport.parkNanos(POLL_NANOS);
                }
                requireWanted();
                return answer.join();
            }

            @Override
            public void progress(String step, double share) {
                show(() -> page.report(step, share));
            }

            private void show(Runnable change) {
                requireWanted();
                background.post(() -> {
                    if (!isCancelled()) {
                        change.run();
                    }
                });
            }
        };
    }

    private void requireWanted() {
        if (isCancelled()) {
            throw new DoppelException("cancelled");
        }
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
        givenUp = true;
        menu.close(page);
        if (question != null) {
            menu.close(question);
        }
        if (pending != null) {
            pending.close();
            pending = null;
        }
    }

    boolean isCancelled() {
        return givenUp;
    }

    /**
     * Gives the destination away once it is ready, and is null until then.
     *
     * @throws DoppelException if it never will be
     */
    @Nullable
    PendingScreen advance(long nanos) {
        if (failure != null) {
            throw new DoppelException(failure);
        }
        if (pending == null || !pending.isReady(nanos, page)) {
            return null;
        }
        PendingScreen ready = pending;
        pending = null;
        return ready;
    }
}
