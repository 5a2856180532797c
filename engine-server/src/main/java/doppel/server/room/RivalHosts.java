package doppel.server.room;

import static java.util.Objects.requireNonNull;

import doppel.common.link.Link;
import doppel.common.migration.Prober;
import doppel.common.wire.Migration;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Watches for another host of the same game: the one that this host replaced, and standbys that have gone quiet or away.
 * Both sides judge by {@link Migration.Standing#outranks}, so exactly one of them steps down.
 */
final class RivalHosts implements AutoCloseable {
    private static final Duration PAUSE = Duration.ofMillis(400);
    private static final long WATCH_NANOS = TimeUnit.MINUTES.toNanos(10);
    private static final int MOST = 8;

    /** Head counts are in flux just after a split, so one answer is not enough to step down on. */
    private static final int DEFEATS_TO_YIELD = 3;

    private static final class Rival {
        final Prober prober;
        final long sinceNanos;
        int defeats;

        Rival(Prober prober, long sinceNanos) {
            this.prober = prober;
            this.sinceNanos = sinceNanos;
        }
    }

    private final String room;
    private final Map<Migration.Contact, Rival> rivals = new LinkedHashMap<>();

    RivalHosts(String room) {
        this.room = room;
    }

    void watch(Migration.Contact contact, Supplier<Link> dial, long nanos) {
        if (!rivals.containsKey(contact)) {
            if (rivals.size() == MOST) {
                forget(rivals.keySet().iterator().next());
            }
            rivals.put(contact, new Rival(new Prober(dial, room, PAUSE), nanos));
        }
    }

    void forget(Migration.Contact contact) {
        Rival rival = rivals.remove(contact);
        if (rival != null) {
            rival.prober.close();
        }
    }

    boolean isWatching() {
        return !rivals.isEmpty();
    }

    /** The rival to step down for, if there is one. */
    Optional<Migration.Contact> update(Supplier<Migration.Standing> own, long nanos) {
        for (Migration.Contact contact : List.copyOf(rivals.keySet())) {
            Rival rival = requireNonNull(rivals.get(contact));
            if (rival.prober.update(nanos)) {
                Migration.Standing ours = own.get();
                Optional<Migration.Standing> theirs =
                        rival.prober.hosting(ours.lineage()).filter(other -> other.id() != ours.id());
                rival.defeats = theirs.filter(other -> other.outranks(ours)).isPresent() ? rival.defeats + 1 : 0;
                if (rival.defeats >= DEFEATS_TO_YIELD) {
                    return Optional.of(contact);
                }
                if (theirs.isEmpty() && nanos - rival.sinceNanos > WATCH_NANOS) {
                    forget(contact);
                }
            }
        }
        return Optional.empty();
    }

    @Override
    public void close() {
        List.copyOf(rivals.keySet()).forEach(this::forget);
    }
}
