package doppel.server.room;

import doppel.common.migration.Dialer;
import doppel.common.wire.Migration;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One host's time with a game that can outlive it: its standbys, its rivals and its claim. */
public final class Reign {
    /** A gap between updates this long means that the process was stopped, and clients have looked for another host. */
    private static final long SLEEP_NANOS = TimeUnit.SECONDS.toNanos(5);

    private static final long GROGGY_NANOS = TimeUnit.SECONDS.toNanos(15);

    private final int term;
    private final Dialer dialer;
    private final Standbys standbys;
    private final Rivals rivals;
    private final Set<Migration.Contact> named = new LinkedHashSet<>();
    private @Nullable Long wokeNanos;
    private long nanos;

    Reign(int term, Dialer dialer, Standbys standbys, String room) {
        this.term = term;
        this.dialer = dialer;
        this.standbys = standbys;
        this.rivals = new Rivals(room);
    }

    /** Keeps an eye on another host that the game may have, such as the one that this host replaced. */
    public void watch(Migration.Contact contact) {
        named.add(contact);
    }

    int term() {
        return term;
    }

    Standbys standbys() {
        return standbys;
    }

    /** Call it before the room's frame, with how late that is. Returns the rival to step down for, if there is one. */
    Optional<Migration.Contact> update(Supplier<Migration.Standing> own, long now, long lateNanos) {
        nanos = now;
        if (lateNanos > SLEEP_NANOS) {
            wokeNanos = now;
        }
        named.addAll(standbys.contacts());
        for (Migration.Contact contact : named) {
            if (standbys.isLoyal(contact, now)) {
                rivals.forget(contact);
            } else {
                rivals.watch(contact, () -> dialer.dial(contact), now);
            }
        }
        named.retainAll(standbys.contacts());
        return rivals.update(own, now);
    }

    boolean hasSlept() {
        return wokeNanos != null && nanos - wokeNanos < GROGGY_NANOS;
    }

    /** Whether it needs updates even with nobody in the room. */
    boolean isWatching() {
        return rivals.isWatching() || !named.isEmpty();
    }

    void close() {
        rivals.close();
    }
}
