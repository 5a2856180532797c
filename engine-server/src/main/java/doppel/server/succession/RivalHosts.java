package doppel.server.succession;

import doppel.common.migration.Dialer;
import doppel.common.migration.Prober;
import doppel.common.wire.Migration;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Watches, for a host that has taken a game over, the others who may have it: its primaries, the host that it replaced,
 * and standbys that have gone quiet or away.
 */
final class RivalHosts implements AutoCloseable {
    private static final Duration PAUSE = Duration.ofMillis(400);
    private static final long WATCH_NANOS = TimeUnit.MINUTES.toNanos(10);
    private static final int MOST = 8;

    /** Head counts are in flux just after a split, so one answer is not enough to step down on. */
    private static final int DEFEATS_TO_YIELD = 3;

    /**
     * An answer is a little old when it comes, so two hosts that are nearly level may each think itself ahead. After so
     * many such answers, the rule for level hosts settles it.
     */
    private static final int DRAWS_TO_YIELD = 9;

    private static final int NEARLY_LEVEL_SECONDS = 2;

    /**
     * The host that is to have the game.
     *
     * @param ticket present if it is a primary with an older copy, which must be brought this one first
     */
    record Victor(Migration.Contact contact, Migration.Contact route, Optional<String> ticket) {}

    private static final class Rival {
        final Prober prober;
        final long sinceNanos;

        /** Present for a primary. */
        final Optional<String> ticket;

        int defeats;
        int draws;

        Rival(Prober prober, long sinceNanos, Optional<String> ticket) {
            this.prober = prober;
            this.sinceNanos = sinceNanos;
            this.ticket = ticket;
        }
    }

    private final int ticsPerSecond;
    private final Function<Migration.Contact, Prober> probers;
    private final List<Rival> rivals = new ArrayList<>();

    RivalHosts(String room, int ticsPerSecond, Dialer dialer) {
        this.ticsPerSecond = ticsPerSecond;
        this.probers = contact -> new Prober(contact, dialer, room, PAUSE);
    }

    /** A primary is watched for good. */
    void watch(Migration.Primary primary) {
        rivals.add(new Rival(probers.apply(primary.contact()), 0, Optional.of(primary.ticket())));
    }

    void watch(Migration.Contact contact, long nanos) {
        if (rivals.stream().noneMatch(rival -> rival.prober.contact().isSame(contact))) {
            if (rivals.size() >= MOST) {
                rivals.stream()
                        .filter(rival -> rival.ticket.isEmpty())
                        .findFirst()
                        .ifPresent(this::drop);
            }
            rivals.add(new Rival(probers.apply(contact), nanos, Optional.empty()));
        }
    }

    void forget(Migration.Contact contact) {
        rivals.stream()
                .filter(rival ->
                        rival.ticket.isEmpty() && rival.prober.contact().isSame(contact))
                .toList()
                .forEach(this::drop);
    }

    private void drop(Rival rival) {
        rival.prober.close();
        rivals.remove(rival);
    }

    boolean isWatching() {
        return !rivals.isEmpty();
    }

    /** The rival to step down for, if there is one. */
    Optional<Victor> update(Supplier<Migration.Standing> own, long nanos) {
        for (Rival rival : List.copyOf(rivals)) {
            Optional<Victor> victor = rival.prober.update(nanos) ? judge(rival, own.get()) : Optional.empty();
            if (victor.isPresent()) {
                return victor;
            }
            if (rival.ticket.isEmpty() && nanos - rival.sinceNanos > WATCH_NANOS && rival.defeats + rival.draws == 0) {
                drop(rival);
            }
        }
        return Optional.empty();
    }

    private Optional<Victor> judge(Rival rival, Migration.Standing ours) {
        Prober.Sighting seen = rival.prober
                .hosting(ours.lineage())
                .filter(other -> other.standing().id() != ours.id())
                .findFirst()
                .orElse(null);
        if (seen == null) {
            rival.defeats = 0;
            rival.draws = 0;
            return Optional.empty();
        }
        rival.prober.hurry();
        Migration.Standing theirs = seen.standing();
        if (rival.ticket.isPresent()) {
            // Two dedicated servers can be each other's primary. The game then goes to the earlier.
            return theirs.term() >= ours.term()
                    ? Optional.empty()
                    : Optional.of(new Victor(
                            rival.prober.contact(),
                            seen.route(),
                            rival.ticket.filter(ticket -> theirs.lead(ours) <= 0)));
        }
        rival.defeats = theirs.beats(ours) ? rival.defeats + 1 : 0;
        boolean level = ours.lead(theirs) <= (long) NEARLY_LEVEL_SECONDS * ticsPerSecond;
        rival.draws = level && theirs.outranks(ours) ? rival.draws + 1 : 0;
        return rival.defeats >= DEFEATS_TO_YIELD || rival.draws >= DRAWS_TO_YIELD
                ? Optional.of(new Victor(rival.prober.contact(), seen.route(), Optional.empty()))
                : Optional.empty();
    }

    @Override
    public void close() {
        List.copyOf(rivals).forEach(this::drop);
    }
}
