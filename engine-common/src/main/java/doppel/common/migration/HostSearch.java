package doppel.common.migration;

import doppel.common.wire.Migration;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Looks for a lost game: at its host, and at each standby. It says when this standby should host it itself. */
final class HostSearch implements AutoCloseable {
    private static final Duration PAUSE = Duration.ofMillis(100);

    /** How long each standby has to take over, before it is passed over. */
    private static final long TURN_NANOS = TimeUnit.SECONDS.toNanos(3);

    /** The server that has the game, and the route by which it has answered. */
    record Found(Migration.Contact contact, Prober.Sighting sighting) {}

    private final Migration.Succession succession;
    private final long leastPlayedTics;
    private final List<Prober> probers = new ArrayList<>();
    private final List<Prober> earlier = new ArrayList<>();
    private final @Nullable Prober host;
    private @Nullable Long hostGoneNanos;

    /**
     * @param host null if it has said that the game goes on elsewhere
     * @param earlierHosts where this client has been before, since a game may go back there
     * @param room as it is called at all of those
     * @param leastPlayedTics a host that is behind this would set the game back, and counts as none
     */
    HostSearch(
            Migration.@Nullable Contact host,
            List<Migration.Contact> earlierHosts,
            String room,
            Migration.Succession succession,
            long leastPlayedTics,
            Dialer dialer) {
        this.succession = succession;
        this.leastPlayedTics = leastPlayedTics;
        this.host = host == null ? null : probe(host, room, dialer);
        for (int rank = 0; rank < succession.standbys().size(); rank++) {
            if (rank != succession.rank()) {
                Prober standby = probe(succession.standbys().get(rank), succession.room(), dialer);
                if (rank < succession.rank()) {
                    earlier.add(standby);
                }
            }
        }
        earlierHosts.forEach(contact -> probe(contact, room, dialer));
    }

    private Prober probe(Migration.Contact contact, String room, Dialer dialer) {
        Prober prober = new Prober(contact, dialer, room, PAUSE);
        probers.add(prober);
        return prober;
    }

    /**
     * Where the newest copy of the game is hosted, once that is known. The old host is always heard out first.
     *
     * @param shunned those that claim to host it, but have let nobody in
     */
    Optional<Found> update(Set<Migration.Contact> shunned, long nanos) {
        probers.forEach(prober -> prober.update(nanos));
        if (host != null && !host.hasResult()) {
            return Optional.empty();
        }
        hostGoneNanos = hostGoneNanos == null ? nanos : hostGoneNanos;
        return probers.stream()
                .filter(prober -> !shunned.contains(prober.contact()))
                .flatMap(prober -> prober.hosting(succession.lineage()).map(seen -> new Found(prober.contact(), seen)))
                .filter(found -> !isBehind(found.sighting().standing()))
                .reduce(HostSearch::better);
    }

    private static Found better(Found one, Found other) {
        Migration.Standing first = one.sighting().standing();
        Migration.Standing second = other.sighting().standing();
        if (first.id() == second.id()) {
            // One host by two ways. A room's code leads to whoever has the game, so it names nobody.
            return one.contact().port() == 0 ? other : one;
        }
        return second.beats(first) ? other : one;
    }

    private boolean isBehind(Migration.Standing standing) {
        return standing.playedTics() != Migration.Standing.UNTOLD && standing.playedTics() < leastPlayedTics;
    }

    /** Whether the host is gone, and every standby before this one is too, or has had its turn. */
    boolean isOwnTurn(long nanos) {
        return succession.rank() >= 0
                && hostGoneNanos != null
                && nanos - hostGoneNanos
                        >= TURN_NANOS
                                * earlier.stream().filter(this::mayYetHost).count();
    }

    private boolean mayYetHost(Prober standby) {
        return !standby.hasResult()
                || (standby.isReachable()
                        && standby.hosting(succession.lineage()).findAny().isEmpty());
    }

    @Override
    public void close() {
        probers.forEach(Prober::close);
    }
}
