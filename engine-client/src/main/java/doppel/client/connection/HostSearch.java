package doppel.client.connection;

import doppel.common.migration.Dialer;
import doppel.common.migration.Prober;
import doppel.common.wire.Migration;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks for a lost game: at its host, and at each standby. It says when this client should host it itself. */
final class HostSearch implements AutoCloseable {
    private static final Duration PAUSE = Duration.ofMillis(150);

    private record Candidate(Migration.Contact contact, Prober prober) {}

    private final Migration.Succession succession;
    private final @Nullable Candidate host;
    private final List<Candidate> others = new ArrayList<>();

    /** @param host null if it has said that the game goes on elsewhere */
    HostSearch(Migration.@Nullable Contact host, String room, Migration.Succession succession, Dialer dialer) {
        this.succession = succession;
        this.host = host == null ? null : new Candidate(host, new Prober(() -> dialer.dial(host), room, PAUSE));
        for (int rank = 0; rank < succession.standbys().size(); rank++) {
            Migration.Contact standby = succession.standbys().get(rank);
            if (rank != succession.rank()) {
                others.add(new Candidate(standby, new Prober(() -> dialer.dial(standby), "", PAUSE)));
            }
        }
    }

    /** Where the game is hosted, once that is known. The old host is always heard out first. */
    Optional<Migration.Contact> update(long nanos) {
        all().forEach(candidate -> candidate.prober().update(nanos));
        if (host != null && !host.prober().hasResult()) {
            return Optional.empty();
        }
        return all().stream()
                .filter(candidate -> standing(candidate).isPresent())
                .reduce((best, next) ->
                        standing(next).orElseThrow().outranks(standing(best).orElseThrow()) ? next : best)
                .map(Candidate::contact);
    }

    private Optional<Migration.Standing> standing(Candidate candidate) {
        return candidate.prober().hosting(succession.lineage());
    }

    /** Whether the host is gone and so is every standby before this one. One that still answers has the first turn. */
    boolean isOwnTurn() {
        return succession.rank() >= 0
                && (host == null || host.prober().hasResult())
                && others.subList(0, succession.rank()).stream()
                        .allMatch(earlier -> earlier.prober().isUnreachable());
    }

    private List<Candidate> all() {
        return Stream.concat(Stream.ofNullable(host), others.stream()).toList();
    }

    @Override
    public void close() {
        all().forEach(candidate -> candidate.prober().close());
    }
}
