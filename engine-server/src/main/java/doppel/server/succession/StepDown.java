package doppel.server.succession;

import doppel.common.DoppelException;
import doppel.common.migration.Dialer;
import doppel.common.wire.Migration;
import doppel.server.running.RunningGame;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Decides when a host that has taken a game over gives it up, and first brings it back to a primary that is behind. */
public final class StepDown implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(StepDown.class);

    /** How long a primary is left alone after it has not taken the game back. */
    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final String room;
    private final RunningGame running;
    private final Dialer dialer;
    private final Executor worker;
    private final Supplier<Migration.PolicyChange> changes;
    private final RivalHosts rivals;

    /** Those to watch, unless they turn out to be this host's standbys. */
    private final Set<Migration.Contact> suspects = new LinkedHashSet<>();

    private @Nullable GameReturn returning;
    private @Nullable Long refusedNanos;

    /** @param changes tells what has been changed in the room since it came here */
    public StepDown(
            String room,
            RunningGame running,
            Dialer dialer,
            Executor worker,
            Supplier<Migration.PolicyChange> changes) {
        this.room = room;
        this.running = running;
        this.dialer = dialer;
        this.worker = worker;
        this.changes = changes;
        this.rivals = new RivalHosts(room, running.game().schema().ticsPerSecond(), dialer);
    }

    public void watch(Migration.Primary primary) {
        rivals.watch(primary);
    }

    public void suspect(Migration.Contact possibleHost) {
        suspects.add(possibleHost);
    }

    public boolean isWatching() {
        return rivals.isWatching() || !suspects.isEmpty();
    }

    /** Whether a copy of the world is on its way to the next host. */
    public boolean isSending() {
        return returning != null && returning.isSending();
    }

    /** The host that has the game from now on, if that is no longer this one. */
    public Optional<Migration.Contact> update(
            Supplier<Migration.Standing> own, List<Standbys.Standby> standbys, long nanos) {
        if (returning != null) {
            return continueReturn(returning, nanos);
        }
        suspects.forEach(suspect -> rivals.watch(suspect, nanos));
        suspects.clear();
        for (Standbys.Standby standby : standbys) {
            if (Standbys.isHeard(standby, nanos)) {
                rivals.forget(standby.contact);
            }
        }
        RivalHosts.Victor victor = rivals.update(own, nanos).orElse(null);
        if (victor == null || victor.ticket().isEmpty()) {
            return Optional.ofNullable(victor).map(RivalHosts.Victor::contact);
        }
        if (refusedNanos == null || nanos - refusedNanos > RETRY_NANOS) {
            Migration.Return request =
                    new Migration.Return(room, victor.ticket().get());
            returning = new GameReturn(victor.contact(), dialer.dial(victor.route()), request, running, worker, nanos);
        }
        return Optional.empty();
    }

    private Optional<Migration.Contact> continueReturn(GameReturn attempt, long nanos) {
        try {
            return attempt.update(changes, nanos) ? Optional.of(attempt.primary) : Optional.empty();
        } catch (DoppelException e) {
            if (refusedNanos == null) {
                LOG.warn("the game's earlier host is back, but has not taken it: {}", e.getMessage());
            }
            attempt.close();
            returning = null;
            refusedNanos = nanos;
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        rivals.close();
        if (returning != null) {
            returning.close();
        }
    }
}
