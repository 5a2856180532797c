package doppel.client.prediction;

import doppel.common.game.Predictor;
import doppel.common.state.Change;
import doppel.common.state.Command;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The commands that the server has not acknowledged, replayed over its state to give the player's present. */
final class Prediction {
    private static final class Pending {
        final Command command;
        int fingerprint;

        Pending(Command command) {
            this.command = command;
        }
    }

    private final @Nullable Predictor predictor;
    private final Deque<Pending> pending = new ArrayDeque<>();
    private boolean stale = true;

    Prediction(@Nullable Predictor predictor) {
        this.predictor = predictor;
    }

    @Nullable
    Predictor predictor() {
        return predictor;
    }

    int unacknowledged() {
        return pending.size();
    }

    void changed(Change change) {
        if (predictor != null) {
            predictor.changed(change);
        }
    }

    /** Takes in a frame, and says whether the server's outcome differs from what was predicted. */
    boolean acknowledge(int number) {
        stale = true;
        Pending confirmed = null;
        while (!pending.isEmpty() && pending.element().command.number() <= number) {
            confirmed = pending.remove();
        }
        if (predictor == null || confirmed == null) {
            return false;
        }
        predictor.reset();
        if (predictor.fingerprint() == confirmed.fingerprint) {
            return false;
        }
        // At once, so that the frames queued behind this one are judged against the mended guess.
        reconcile();
        return true;
    }

    /** Replays once for all the frames that came since the last time. */
    void reconcile() {
        if (predictor != null && stale) {
            predictor.reset();
            for (Pending next : pending) {
                predictor.step(next.command, true);
                next.fingerprint = predictor.fingerprint();
            }
            predictor.reconciled();
        }
        stale = false;
    }

    void run(Command command) {
        Pending added = new Pending(command);
        pending.add(added);
        if (predictor != null) {
            predictor.step(command, false);
            added.fingerprint = predictor.fingerprint();
        }
    }
}
