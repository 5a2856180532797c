package doppel.server.standby;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.Versions;
import doppel.common.link.Link;
import doppel.common.migration.Reconnector;
import doppel.common.migration.Successor;
import doppel.common.state.Schema;
import doppel.common.wire.BulkReceiver;
import doppel.common.wire.Migration;
import doppel.common.wire.Packet;
import doppel.common.wire.Service;
import doppel.server.admin.Upstream;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A dedicated standby's hold on one room: it proves its key, keeps the replica, and takes over when its turn comes. */
final class RoomFollower implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(RoomFollower.class);

    private final Upstream upstream;
    private final Service.StandBy request;
    private final Link link;
    private final Reconnector reconnector;
    private final BulkReceiver bulk = new BulkReceiver(Limits.BULK_BYTES);
    private @Nullable Schema sent;
    private boolean ranked;
    private boolean searching;
    private long heardNanos;

    RoomFollower(Upstream upstream, String room, Schema schema, Successor successor, long nanos) {
        this.upstream = upstream;
        request = new Service.StandBy(Versions.PROTOCOL, upstream.key().publicKey(), room);
        reconnector = new Reconnector(schema, room);
        reconnector.follow(upstream.contact(), upstream.dialer());
        reconnector.offer(successor);
        heardNanos = nanos;
        link = upstream.dial();
        link.send(request.encode());
    }

    /**
     * Says whether there is more to do. There is none once the game has ended, or has a host again, here or elsewhere.
     *
     * @throws DoppelException if it cannot stand by or take over
     */
    boolean update(long nanos) {
        if (!searching) {
            return listen(nanos);
        }
        if (reconnector.update(0, nanos).isPresent() || reconnector.isOverdue(nanos)) {
            close();
            return false;
        }
        return true;
    }

    private boolean listen(long nanos) {
        for (Link.Arrival arrival = link.poll(); arrival != null; arrival = link.poll()) {
            heardNanos = nanos;
            Packet packet = bulk.take(Packet.decode(arrival.packet())).orElse(null);
            if (packet instanceof Packet.Goodbye goodbye) {
                if (goodbye.cause() != Packet.Goodbye.Cause.MOVED) {
                    throw new DoppelException(goodbye.reason());
                }
                return search(true, nanos);
            } else if (packet != null) {
                answer(packet).ifPresent(reply -> link.send(reply.encode()));
            }
        }
        link.flush();
        int limit = ranked ? Reconnector.SILENT_SECONDS_WITH_STANDBYS : Limits.HANDSHAKE_SECONDS + 1;
        return (link.ended() == null && nanos - heardNanos <= TimeUnit.SECONDS.toNanos(limit)) || search(false, nanos);
    }

    private Optional<? extends Packet> answer(Packet packet) {
        if (packet instanceof Packet.Challenge challenge && sent == null) {
            return Optional.of(upstream.prove(request.asOrder(), challenge, link));
        } else if (packet instanceof Packet.Welcome welcome) {
            sent = welcome.schema();
        } else if (packet instanceof Migration.Ask ask && sent != null) {
            Migration.Volunteer offer = reconnector
                    .volunteer(ask, sent, () -> true)
                    .orElseThrow(() ->
                            new DoppelException("its game has state that this release lacks; upgrade the standby"));
            if (offer.pin().isEmpty() && !link.pin().isEmpty()) {
                LOG.warn("room {} has TLS, and would go on here in the clear; give this standby --tls", request.room());
            }
            return Optional.of(offer);
        } else if (sent != null) {
            if (packet instanceof Migration.Succession order && order.rank() >= 0 && !ranked) {
                ranked = true;
                LOG.info(
                        "standing by for room {}{}",
                        request.room(),
                        link.pin().isEmpty()
                                ? ", without TLS: give the server --tls to keep its password and bans from the network"
                                : "");
            }
            return reconnector.take(packet, sent);
        }
        return Optional.empty();
    }

    private boolean search(boolean moved, long nanos) {
        String ended = Objects.requireNonNullElse(link.ended(), "the server has stopped answering");
        link.close();
        if (!ranked && !moved) {
            throw new DoppelException(ended);
        }
        searching = reconnector.search(moved, nanos);
        return searching;
    }

    /** The server goes on, with its other rooms. */
    @Override
    public void close() {
        link.close();
        reconnector.stopSearching();
    }
}
