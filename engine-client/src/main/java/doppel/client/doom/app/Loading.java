package doppel.client.doom.app;

import doppel.client.connection.Client;
import doppel.client.doom.launch.Prompts;
import doppel.client.doom.launch.Session;
import doppel.client.doom.menu.ProgressPage;
import doppel.client.doom.menu.Question;
import doppel.client.platform.Background;
import doppel.client.platform.widget.Menu;
import doppel.common.DoppelException;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A game that is being started or joined, behind a page that shows how far it has come. */
final class Loading {
    private final Menu menu;
    private final ProgressPage page;
    private @Nullable Session session;
    private @Nullable String failure;
    private final CompletableFuture<Boolean> givenUp = new CompletableFuture<>();

    Loading(Menu menu, String title, String step) {
        this.menu = menu;
        page = new ProgressPage(menu, title, step, this::cancel);
        menu.open(page);
    }

    /** Brings the questions and the progress of another thread to this page. */
    Prompts prompts(Background background) {
        return new Prompts() {
            @Override
            public boolean ask(String title, String question, String yes, String no) {
                CompletableFuture<Boolean> answer = new CompletableFuture<>();
                show(() -> menu.open(new Question(menu, title, question, yes, no, answer::complete)));
                return answer.applyToEither(givenUp, agreed -> agreed).join();
            }

            @Override
            public void progress(String step, double share) {
                show(() -> page.report(step, share));
            }

            private void show(Runnable change) {
                if (isCancelled()) {
                    throw new DoppelException("cancelled");
                }
                background.post(() -> {
                    if (!isCancelled()) {
                        change.run();
                    }
                });
            }
        };
    }

    void opened(Session ready) {
        if (isCancelled()) {
            ready.close();
        } else {
            session = ready;
        }
    }

    void failed(String reason) {
        failure = isCancelled() ? null : reason;
    }

    void cancel() {
        givenUp.complete(false);
        menu.close(page);
        if (session != null) {
            session.close();
            session = null;
        }
    }

    boolean isCancelled() {
        return givenUp.isDone();
    }

    /**
     * Gives the session away once it has a world, and is null until then.
     *
     * @throws DoppelException if it never will
     */
    @Nullable
    Session advance(long nanos) {
        if (failure != null) {
            throw new DoppelException(failure);
        }
        if (session == null) {
            return null;
        }
        Client client = session.client();
        client.update(nanos);
        if (client.state().isOver()) {
            throw new DoppelException(client.reason());
        }
        switch (client.state()) {
            case NEGOTIATING -> page.report("Asking to be let in", -1);
            case CONNECTED -> page.report("Receiving the map", client.progress());
            default -> {}
        }
        if (!client.mirror().hasWorld()) {
            return null;
        }
        Session arrived = session;
        session = null;
        return arrived;
    }
}
