package doppel.common.migration;

import doppel.common.DoppelException;
import doppel.common.Internal;
import doppel.common.Limits;
import doppel.common.Release;
import doppel.common.link.Link;
import doppel.common.socket.IpAddresses;
import doppel.common.state.Schema;
import doppel.common.text.PlainText;
import doppel.common.wire.Migration;
import doppel.common.wire.Packet;
import doppel.common.wire.SchemaMatch;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps a client or a dedicated standby with its game when the link or the host is lost. As a standby, it holds the
 * replica to host the game from.
 */
@Internal
public final class Reconnector implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Reconnector.class);

    /** A host that is silent for this long is looked for. It is longer than any stall that should move nobody. */
    public static final int SILENT_SECONDS_WITH_STANDBYS = 6;

    /** How long a lost game is looked for. */
    private static final long GRACE_NANOS = TimeUnit.SECONDS.toNanos(20);

    /** How long the last host's replica is worth hosting from, under a new host that sends none. */
    private static final long INHERITED_NANOS = TimeUnit.SECONDS.toNanos(15);

    private final Schema schema;
    private final Set<Migration.Contact> shunned = new HashSet<>();
    private @Nullable Dialer dialer;
    private Migration.@Nullable Contact first;
    private Migration.@Nullable Contact host;

    /** The last to let this client in. One that is found in its place may give the game back before it does so. */
    private Migration.@Nullable Contact lastJoined;

    private @Nullable Successor successor;
    private Migration.Succession succession = Migration.Succession.NONE;
    private @Nullable ReplicaCopy replica;
    private @Nullable HostSearch search;
    private @Nullable Long lostNanos;
    private @Nullable Long inheritedNanos;
    private boolean changedHost;
    private String room;
    private int migrations;

    public Reconnector(Schema schema, String room) {
        this.schema = schema;
        this.room = room;
    }

    /** @param home how the dialer reaches the present host; null if that is in this process */
    public void follow(Migration.@Nullable Contact home, Dialer through) {
        first = home;
        host = home;
        dialer = through;
    }

    public void offer(Successor means) {
        successor = means;
    }

    /** The room to ask for. */
    public String room() {
        return room;
    }

    /** Where the game was last found; empty if that is in this process. */
    public Optional<Migration.Contact> host() {
        return Optional.ofNullable(host);
    }

    public boolean hasStandbys() {
        return !succession.standbys().isEmpty();
    }

    public int migrations() {
        return migrations;
    }

    public Optional<Migration.Volunteer> volunteer(Migration.Ask ask, Schema sent, BooleanSupplier willing) {
        if (sent.release().isAfter(Release.CURRENT) || !SchemaMatch.holdsWhole(sent, schema)) {
            LOG.debug("not standing by as a host: the server's game has state that this one lacks");
            // That of an earlier host would set the game back.
            replica = null;
            return Optional.empty();
        }
        try {
            return successor != null && dialer != null && willing.getAsBoolean()
                    ? Optional.of(successor.standBy(ask))
                    : Optional.empty();
        } catch (DoppelException e) {
            LOG.warn("cannot stand by as a host: {}", e.getMessage());
            return Optional.empty();
        }
    }

    /** Takes the packets of migration, and ignores others. Returns what to answer. */
    public Optional<Migration.Held> take(Packet packet, Schema sent) {
        ReplicaCopy last = replica;
        if (packet instanceof Migration.Succession told) {
            adopt(told);
            return Optional.empty();
        } else if (packet instanceof Migration.ReplicaStart start && successor != null) {
            replica = ReplicaCopy.of(start, sent, schema);
            successor.prepare(replica);
        } else if (packet instanceof Migration.ReplicaStep step && last != null) {
            // Half a step must never be hosted.
            replica = null;
            replica = last.after(step);
        } else {
            return Optional.empty();
        }
        boolean able = successor != null && successor.canHost();
        return Optional.of(new Migration.Held(able ? replica.frame() : Migration.Held.NO_FRAME));
    }

    private void adopt(Migration.Succession told) {
        if (inheritedNanos != null
                && told.standbys().isEmpty()
                && told.lineage().equals(succession.lineage())) {
            return;
        }
        inheritedNanos = null;
        room = told.room().isEmpty() ? room : told.room();
        List<Migration.Primary> primaries = told.primaries().stream()
                .map(primary -> new Migration.Primary(seenFromHere(primary.contact()), primary.ticket()))
                .toList();
        List<Migration.Contact> standbys =
                told.standbys().stream().map(this::seenFromHere).toList();
        succession = new Migration.Succession(
                told.lineage(), told.term(), standbys, told.rank(), told.secrets(), told.room(), primaries);
    }

    /** The host gives no address for itself, and knows those on its own machine by a loopback address. */
    private Migration.Contact seenFromHere(Migration.Contact told) {
        if (host != null && told.host().isEmpty()) {
            return new Migration.Contact(host.host(), host.port(), told.pin(), told.relay());
        }
        return host != null
                        && !host.host().isEmpty()
                        && !IpAddresses.isLoopback(host.host())
                        && IpAddresses.isLoopback(told.host())
                ? new Migration.Contact(host.host(), told.port(), told.pin(), told.relay())
                : told;
    }

    /**
     * Starts to look for the game, if there is anywhere to look and time is left.
     *
     * @param moved whether the host has said that it no longer has it
     */
    public boolean search(boolean moved, long nanos) {
        if (lostNanos == null) {
            lostNanos = nanos;
        } else if (changedHost && host != null && !host.equals(first)) {
            shunned.add(host);
        }
        if (dialer == null || isOverdue(nanos) || (!hasStandbys() && (moved || host == null))) {
            return false;
        }
        if (inheritedNanos != null && nanos - inheritedNanos > INHERITED_NANOS) {
            replica = null;
        }
        // Replicas are a few tics apart at the best of times.
        long leastPlayedTics = replica == null || succession.rank() < 0
                ? 0
                : replica.progress().playedTics() - schema.ticsPerSecond();
        search = new HostSearch(moved ? null : host, earlierHosts(moved), room, succession, leastPlayedTics, dialer);
        return true;
    }

    private List<Migration.Contact> earlierHosts(boolean moved) {
        List<Migration.Contact> earlier = new ArrayList<>();
        // A way with no port may be a room's code, which leads to whoever has the game now.
        if (first != null && (!first.equals(host) || (moved && first.port() == 0))) {
            earlier.add(first);
        }
        if (lastJoined != null && !lastJoined.equals(host) && !lastJoined.equals(first)) {
            earlier.add(lastJoined);
        }
        return earlier;
    }

    public boolean isOverdue(long nanos) {
        return lostNanos != null && nanos - lostNanos > GRACE_NANOS;
    }

    /** The way to the game, once it is found or has been taken over here. */
    public Optional<Supplier<Link>> update(int lastFrame, long nanos) {
        Dialer through = dialer;
        if (search == null || through == null) {
            return Optional.empty();
        }
        HostSearch.Found found = search.update(shunned, nanos).orElse(null);
        if (found != null) {
            arriveAt(found.contact());
            return Optional.of(() -> through.dial(found.sighting().route()));
        }
        if (!search.isOwnTurn(nanos) || successor == null || replica == null) {
            return Optional.empty();
        }
        // Others may have seen frames that the replica has not, and frame numbers only rise.
        ReplicaCopy last = replica.atFrame(Math.max(lastFrame, replica.frame()) + schema.ticsPerSecond());
        replica = null;
        LOG.info("the host is gone; hosting room {} here", PlainText.line(room, Limits.NAME_CHARACTERS));
        Supplier<Link> way = successor.takeOver(last, succession, Optional.ofNullable(host), through);
        arriveAt(null);
        return Optional.of(way);
    }

    private void arriveAt(Migration.@Nullable Contact next) {
        stopSearching();
        if (next == null || host == null || !next.isSame(host)) {
            migrations++;
            changedHost = true;
            // A standby of version 1.0 has only the one room.
            room = succession.room();
        }
        host = next;
    }

    /** A host has let this client in. The last order of succession holds until it has standbys of its own: it may die first. */
    public void admitted(long nanos) {
        lastJoined = host;
        lostNanos = null;
        changedHost = false;
        shunned.clear();
        if (inheritedNanos == null && hasStandbys()) {
            inheritedNanos = nanos;
        }
    }

    public void stopSearching() {
        if (search != null) {
            search.close();
            search = null;
        }
    }

    @Override
    public void close() {
        stopSearching();
        if (successor != null) {
            successor.close();
            successor = null;
        }
    }
}
