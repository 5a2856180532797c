package doppel.client.connection;

import doppel.common.DoppelException;
import doppel.common.Release;
import doppel.common.archive.GameIdentity;
import doppel.common.archive.RoomNote;
import doppel.common.archive.SavedGame;
import doppel.common.game.Setting;
import doppel.common.link.Link;
import doppel.common.migration.Dialer;
import doppel.common.migration.Successor;
import doppel.common.socket.IpAddresses;
import doppel.common.state.Schema;
import doppel.common.state.World;
import doppel.common.wire.Baseline;
import doppel.common.wire.Bytes;
import doppel.common.wire.Migration;
import doppel.common.wire.Packet;
import doppel.common.wire.SchemaMatch;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a client with its game when the link or the host is lost, and as a standby holds the replica to host it from. */
final class Reconnector implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Reconnector.class);

    /** How long a lost game is looked for. */
    private static final long GRACE_NANOS = TimeUnit.SECONDS.toNanos(20);

    private record Copy(World world, Setting setting, Schema sent, int frame) {}

    private final Schema schema;
    private @Nullable Dialer dialer;
    private Migration.@Nullable Contact host;
    private @Nullable Successor successor;
    private Migration.Succession succession = Migration.Succession.NONE;
    private @Nullable Copy replica;
    private @Nullable HostSearch search;
    private @Nullable Long lostNanos;
    private String room;
    private boolean inherited;
    private int migrations;

    Reconnector(Schema schema, String room) {
        this.schema = schema;
        this.room = room;
    }

    void follow(Migration.@Nullable Contact home, Dialer through) {
        host = home;
        dialer = through;
    }

    void offer(Successor means) {
        successor = means;
    }

    /** The room to ask for: a standby has only the one. */
    String room() {
        return room;
    }

    boolean hasStandbys() {
        return !succession.standbys().isEmpty();
    }

    int migrations() {
        return migrations;
    }

    Optional<Migration.Volunteer> volunteer(Schema sent, BooleanSupplier willing) {
        if (sent.release().isAfter(Release.CURRENT) || !SchemaMatch.holdsWhole(sent, schema)) {
            LOG.debug("not standing by as a host: the server's game has state that this one lacks");
            // That of an earlier host would set the game back.
            replica = null;
            return Optional.empty();
        }
        try {
            return successor != null && dialer != null && willing.getAsBoolean()
                    ? Optional.of(successor.standBy())
                    : Optional.empty();
        } catch (DoppelException e) {
            LOG.warn("cannot stand by as a host: {}", e.getMessage());
            return Optional.empty();
        }
    }

    /** Takes the packets of migration, and ignores others. */
    void take(Packet packet, Schema sent) {
        if (packet instanceof Migration.Succession told) {
            inherited &= told.standbys().isEmpty() && told.lineage().equals(succession.lineage());
            if (inherited) {
                return;
            }
            succession = new Migration.Succession(
                    told.lineage(),
                    told.term(),
                    told.standbys().stream().map(this::seenFromHere).toList(),
                    told.rank(),
                    told.secrets());
        } else if (packet instanceof Migration.ReplicaStart start && successor != null) {
            World world = new World(schema);
            replica = new Copy(
                    world,
                    start.setting(),
                    sent,
                    Baseline.apply(Bytes.inflate(start.deflated()), sent, world).frame());
            successor.prepare(start.setting());
        } else if (packet instanceof Migration.ReplicaStep step && replica != null) {
            Copy last = replica;
            // Half a step must never be hosted.
            replica = null;
            replica = new Copy(
                    last.world(),
                    last.setting(),
                    last.sent(),
                    Baseline.apply(step.packets(), last.sent(), last.world()).frame());
            // Only a commit lets go of texts that no row holds.
            last.world().commit();
        }
    }

    /** A standby that the host knows by a loopback address is on the host's machine. */
    private Migration.Contact seenFromHere(Migration.Contact standby) {
        return IpAddresses.isLoopback(standby.host())
                        && host != null
                        && !host.host().isEmpty()
                ? new Migration.Contact(host.host(), standby.port(), standby.pin())
                : standby;
    }

    /**
     * Starts to look for the game, if there is anywhere to look and time is left.
     *
     * @param moved whether the host has said that it no longer has it
     */
    boolean search(boolean moved, long nanos) {
        lostNanos = lostNanos == null ? nanos : lostNanos;
        if (dialer == null || isOverdue(nanos) || (!hasStandbys() && (moved || host == null))) {
            return false;
        }
        search = new HostSearch(moved ? null : host, room, succession, dialer);
        return true;
    }

    boolean isOverdue(long nanos) {
        return lostNanos != null && nanos - lostNanos > GRACE_NANOS;
    }

    /** A link to the game, once it is found or this client has taken it over. */
    @Nullable
    Link update(int lastFrame, long nanos) {
        if (search == null || dialer == null) {
            return null;
        }
        Migration.Contact found = search.update(nanos).orElse(null);
        if (found != null) {
            arriveAt(found);
            return dialer.dial(found);
        }
        if (!search.isOwnTurn() || successor == null || replica == null) {
            return null;
        }
        // Others may have seen frames that the replica has not, and frame numbers only rise.
        int frame = Math.max(lastFrame, replica.frame()) + schema.ticsPerSecond();
        GameIdentity identity = new GameIdentity(succession.lineage(), replica.frame());
        SavedGame game = new SavedGame(replica.world(), frame, replica.setting(), identity, RoomNote.NONE);
        replica = null;
        LOG.info("the host is gone; hosting the game here");
        Link link = successor.takeOver(game, succession, Optional.ofNullable(host), dialer);
        arriveAt(null);
        return link;
    }

    private void arriveAt(Migration.@Nullable Contact next) {
        stopSearching();
        if (!Objects.equals(next, host)) {
            migrations++;
            room = "";
        }
        host = next;
    }

    /** A host has let this client in. The last order of succession holds until it has standbys of its own: it may die first. */
    void admitted() {
        lostNanos = null;
        inherited = hasStandbys();
    }

    void stopSearching() {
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
