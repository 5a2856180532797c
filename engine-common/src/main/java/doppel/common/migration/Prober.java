package doppel.common.migration;

import doppel.common.DoppelException;
import doppel.common.Internal;
import doppel.common.link.Link;
import doppel.common.wire.Migration;
import doppel.common.wire.Packet;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps asking one server whether it hosts a game, by every route to it. The longer it does not, the more seldom. */
@Internal
public final class Prober implements AutoCloseable {
    private static final long TIMEOUT_NANOS = TimeUnit.MILLISECONDS.toNanos(1500);
    private static final long MAX_PAUSE_NANOS = TimeUnit.SECONDS.toNanos(10);

    /** The pause is at least one part in so many of the time spent in vain. */
    private static final int BACK_OFF = 20;

    /** A relayed probe costs two of the connections that the lobby allows an address. */
    private static final int RELAY_PAUSES = 4;

    /** A host of the game, and the route by which it has said so. */
    public record Sighting(Migration.Contact route, Migration.Standing standing) {}

    private final Migration.Contact contact;
    private final Dialer dialer;
    private final String room;
    private final long pauseNanos;
    private final List<Route> routes;
    private @Nullable Long vainSinceNanos;

    public Prober(Migration.Contact contact, Dialer dialer, String room, Duration pause) {
        this.contact = contact;
        this.dialer = dialer;
        this.room = room;
        this.pauseNanos = pause.toNanos();
        this.routes = contact.routes().stream().map(route -> new Route(route)).toList();
    }

    public Migration.Contact contact() {
        return contact;
    }

    /** Returns whether an answer has just come. */
    public boolean update(long nanos) {
        long since = vainSinceNanos == null ? nanos : vainSinceNanos;
        vainSinceNanos = since;
        boolean answered = false;
        for (Route route : routes) {
            answered |= route.update(nanos, Math.min(MAX_PAUSE_NANOS, (nanos - since) / BACK_OFF));
        }
        return answered;
    }

    /** Goes back to the shortest pause. */
    public void hurry() {
        vainSinceNanos = null;
    }

    /** Who has last said that this game is hosted there, the direct route first; any game will do for an empty lineage. */
    public Stream<Sighting> hosting(String lineage) {
        return routes.stream()
                .flatMap(route -> Stream.ofNullable(route.answer).map(standing -> new Sighting(route.way, standing)))
                .filter(seen -> seen.standing().hosting()
                        && (lineage.isEmpty() || seen.standing().lineage().equals(lineage)));
    }

    /** Whether it has answered, or every route has failed. */
    public boolean hasResult() {
        return isReachable() || routes.stream().allMatch(route -> route.failed);
    }

    /** Whether the last probe on some route was answered. */
    public boolean isReachable() {
        return routes.stream().anyMatch(route -> route.answer != null);
    }

    /** Whether the last probe at its own address was answered. */
    public boolean isReachableDirectly() {
        return routes.get(0).answer != null;
    }

    @Override
    public void close() {
        routes.forEach(Route::hangUp);
    }

    private final class Route {
        final Migration.Contact way;
        Migration.@Nullable Standing answer;
        boolean failed;
        private @Nullable Link link;
        private @Nullable Long sinceNanos;

        Route(Migration.Contact way) {
            this.way = way;
        }

        boolean update(long nanos, long backOffNanos) {
            if (link == null || sinceNanos == null) {
                long pause = Math.max(backOffNanos, way.relay().isEmpty() ? pauseNanos : RELAY_PAUSES * pauseNanos);
                if (sinceNanos == null || nanos - sinceNanos >= pause) {
                    link = dialer.dial(way);
                    link.send(new Migration.Probe(room).encode());
                    link.flush();
                    sinceNanos = nanos;
                }
                return false;
            }
            link.flush();
            Link.Arrival arrival = link.poll();
            boolean late = nanos - sinceNanos >= TIMEOUT_NANOS;
            if (arrival == null && link.ended() == null && !late) {
                return false;
            }
            // An answer that has lain here while this process stood still is out of date.
            boolean current = arrival != null && nanos - sinceNanos < 2 * TIMEOUT_NANOS;
            answer = arrival != null && current ? standingIn(arrival.packet()) : null;
            failed = answer == null;
            hangUp();
            sinceNanos = nanos;
            return answer != null;
        }

        void hangUp() {
            if (link != null) {
                link.close();
                link = null;
            }
        }
    }

    private static Migration.@Nullable Standing standingIn(byte[] packet) {
        try {
            return Packet.decode(packet) instanceof Migration.Standing standing ? standing : null;
        } catch (DoppelException garbage) {
            return null;
        }
    }
}
