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

/** Work on another thread, behind a page that shows its progress, puts its questions to the player and can cancel it. */
final class BackgroundJob implements Prompts {
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    private final Menu menu;
    private final Background background;
    private final ProgressPage page;
    private volatile boolean closed;
    private @Nullable Page question;

    BackgroundJob(Menu menu, Background background, String title, String step) {
        this.menu = menu;
        this.background = background;
        page = new ProgressPage(menu, title, step, this::close);
        menu.open(page);
    }

    ProgressPage page() {
        return page;
    }

    /** Runs the work, and closes the page at its end. A failure after the player has cancelled is not reported. */
    <T> void run(Function<Prompts, T> work, Consumer<T> done, Consumer<String> failed) {
        background.run(
                () -> work.apply(this),
                result -> {
                    close();
                    done.accept(result);
                },
                reason -> {
                    if (!closed) {
                        close();
                        failed.accept(reason);
                    }
                });
    }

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
        return await(answered -> new PasswordPage(menu, reason, answered, this::close));
    }

    private <T> T await(Function<Consumer<T>, Page> asking) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        show(() -> {
            question = asking.apply(answer::complete);
            menu.open(question);
        });
        // Polled, as that is the only way of waiting that a browser's build has.
        while (!answer.isDone() && !closed) {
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
            if (!closed) {
                change.run();
            }
        });
    }

    private void requireWanted() {
        if (closed) {
            throw new DoppelException("cancelled");
        }
    }

    /** Work that is still running fails at its next question or report. */
    void close() {
        closed = true;
        menu.close(page);
        if (question != null) {
            menu.close(question);
        }
    }

    boolean isClosed() {
        return closed;
    }
}
