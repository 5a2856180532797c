package doppel.server.tv;

import static java.util.Objects.requireNonNull;

import doppel.common.Limits;
import doppel.common.Versions;
import doppel.common.link.Link;
import doppel.common.migration.Reconnector;
import doppel.common.state.Schema;
import doppel.common.text.PlainText;
import doppel.common.wire.BulkReceiver;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Migration;
import doppel.common.wire.Packet;
import doppel.common.wire.Tv;
import doppel.server.admin.Upstream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A relay's subscription. It follows the game to its standbys, and otherwise asks its first source again, for ever. */
final class TvSource {
    private static final Logger LOG = LoggerFactory.getLogger(TvSource.class);
    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long ACKNOWLEDGE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final int ACKNOWLEDGE_BYTES = 8 << 10;

    private final Upstream home;
    private final String room;
    private final Schema schema;
    private final DelayLine line;
    private final CompletableFuture<String> refusal = new CompletableFuture<>();
    private Reconnector reconnector;
    private @Nullable Attempt current;
    private boolean searching;
    private boolean everAdmitted;
    private @Nullable Long lostNanos;
    private String trouble = "";

    TvSource(Upstream home, String room, Schema schema, DelayLine line) {
        this.home = home;
        this.room = room;
        this.schema = schema;
        this.line = line;
        reconnector = fromHome();
    }

    private Reconnector fromHome() {
        Reconnector fresh = new Reconnector(schema, room);
        fresh.follow(home.contact(), home.dialer());
        return fresh;
    }

    /** Completes, with the reason, if the very first answer is one that asking again will not change. */
    CompletableFuture<String> refusal() {
        return refusal;
    }

    void update(long nanos) {
        if (current != null) {
            current.update(nanos).ifPresent(end -> lose(end, nanos));
        } else if (searching) {
            search(nanos);
        } else if (lostNanos == null || nanos - lostNanos >= RETRY_NANOS) {
            reconnector = fromHome();
            current = new Attempt(home.dial(), nanos);
        }
    }

    private void search(long nanos) {
        Optional<Supplier<Link>> way = reconnector.update(0, nanos);
        if (way.isPresent() || reconnector.isOverdue(nanos)) {
            searching = false;
            reconnector.stopSearching();
            current = way.map(dial -> new Attempt(dial.get(), nanos)).orElse(null);
        }
    }

    /** Subscribes afresh, for a new baseline. */
    void restart(String reason, long nanos) {
        if (current != null) {
            lose(new Packet.Goodbye(Packet.Goodbye.Cause.FAILED, reason), nanos);
        }
    }

    private void lose(Packet.Goodbye end, long nanos) {
        Attempt lost = requireNonNull(current);
        lost.link.close();
        current = null;
        lostNanos = nanos;
        String reason = PlainText.line(end.reason(), Limits.CHAT_CHARACTERS);
        Packet.Goodbye.Cause cause = end.cause();
        if (!everAdmitted && (cause == Packet.Goodbye.Cause.DENIED || cause == Packet.Goodbye.Cause.VERSION_MISMATCH)) {
            refusal.complete(reason);
        } else if (cause == Packet.Goodbye.Cause.MOVED) {
            LOG.info("following the game: {}", reason);
        } else if (!reason.equals(trouble)) {
            LOG.warn("there is no game to show, but still trying: {}", reason);
        }
        trouble = reason;
        searching = cause != Packet.Goodbye.Cause.ENDED
                && (reconnector.hasStandbys() || reconnector.migrations() > 0)
                && reconnector.search(cause == Packet.Goodbye.Cause.MOVED, nanos);
    }

    void close() {
        reconnector.close();
        if (current != null) {
            current.link.close();
        }
    }

    /** One link, from the request to its end. */
    private final class Attempt {
        final Link link;
        private final Tv.Subscribe request;
        private final BulkReceiver bulk = new BulkReceiver(Limits.BULK_BYTES);
        private boolean admitted;
        private int offered;
        private int epoch;
        private int receivedBytes;
        private int acknowledgedBytes;
        private long heardNanos;
        private long answeredNanos;

        Attempt(Link link, long nanos) {
            this.link = link;
            request = new Tv.Subscribe(Versions.PROTOCOL, home.key().publicKey(), reconnector.room());
            heardNanos = nanos;
            link.send(request.encode());
        }

        /** Returns how it has ended, if it has. */
        Optional<Packet.Goodbye> update(long nanos) {
            try {
                // A full line stops the reading, and the source then skips ahead as it does for any slow link.
                for (Link.Arrival arrival = poll(nanos); arrival != null; arrival = poll(nanos)) {
                    heardNanos = nanos;
                    receivedBytes += arrival.packet().length;
                    Packet packet = bulk.take(Packet.decode(arrival.packet())).orElse(null);
                    if (packet instanceof Packet.Goodbye goodbye) {
                        return Optional.of(explained(goodbye));
                    } else if (packet instanceof Packet.Welcome welcome
                            && !welcome.schema().game().equals(schema.game())) {
                        return end(
                                Packet.Goodbye.Cause.VERSION_MISMATCH,
                                "the room plays " + welcome.schema().game() + "; name that with --game");
                    } else if (packet != null) {
                        take(packet, nanos);
                    }
                }
            } catch (MalformedException e) {
                return end(Packet.Goodbye.Cause.FAILED, "the source broke the protocol: " + e.getMessage());
            }
            if (admitted
                    && (nanos - answeredNanos >= ACKNOWLEDGE_NANOS
                            || receivedBytes - acknowledgedBytes >= ACKNOWLEDGE_BYTES)) {
                acknowledge(nanos);
            }
            link.flush();
            int limit =
                    reconnector.hasStandbys() ? Reconnector.SILENT_SECONDS_WITH_STANDBYS : Limits.HANDSHAKE_SECONDS + 1;
            String ended = nanos - heardNanos > TimeUnit.SECONDS.toNanos(limit)
                    ? "the source has stopped answering"
                    : link.ended();
            return ended == null ? Optional.empty() : end(Packet.Goodbye.Cause.FAILED, ended);
        }

        private Link.@Nullable Arrival poll(long nanos) {
            heardNanos = line.isFull() ? nanos : heardNanos;
            return line.isFull() ? null : link.poll();
        }

        /** Version 1.0 takes the request for a packet out of turn. */
        private Packet.Goodbye explained(Packet.Goodbye goodbye) {
            return !admitted && goodbye.reason().endsWith("out of turn")
                    ? new Packet.Goodbye(
                            Packet.Goodbye.Cause.VERSION_MISMATCH, "it feeds no relays; it needs Doppel 1.1 or later")
                    : goodbye;
        }

        private static Optional<Packet.Goodbye> end(Packet.Goodbye.Cause cause, String reason) {
            return Optional.of(new Packet.Goodbye(cause, reason));
        }

        private void take(Packet packet, long nanos) {
            if (!admitted) {
                negotiate(packet, nanos);
            } else if (packet instanceof Migration.Succession) {
                reconnector.take(packet, schema);
            } else {
                line.add(packet, nanos);
                if (packet instanceof Packet.Offer offer) {
                    offered = offer.epoch();
                    link.send(new Packet.Want(offered, 0, List.of()).encode());
                } else if (packet instanceof Packet.Snapshot) {
                    epoch = offered;
                    acknowledge(nanos);
                }
            }
        }

        private void negotiate(Packet packet, long nanos) {
            if (packet instanceof Packet.Challenge challenge) {
                link.send(home.prove(request.asOrder(), challenge, link).encode());
            } else if (packet instanceof Packet.Welcome) {
                admitted = true;
                everAdmitted = true;
                trouble = "";
                receivedBytes = 0;
                reconnector.admitted(nanos);
                line.add(packet, nanos);
                LOG.info(
                        "watching the game at {}",
                        reconnector.host().orElse(home.contact()).describe());
            }
        }

        private void acknowledge(long nanos) {
            answeredNanos = nanos;
            acknowledgedBytes = receivedBytes;
            link.send(new Packet.Input(epoch, receivedBytes, 0, List.of()).encode());
        }
    }
}
