package doppel.client.connection;

import doppel.client.prediction.Steering;
import doppel.common.Limits;
import doppel.common.link.Link;
import doppel.common.migration.Reconnector;
import doppel.common.state.Command;
import doppel.common.state.Message;
import doppel.common.state.Reference;
import doppel.common.state.Schema;
import doppel.common.text.PlainText;
import doppel.common.wire.BulkReceiver;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Messaging;
import doppel.common.wire.Migration;
import doppel.common.wire.Packet;
import doppel.common.wire.Tv;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One link to one host, from the hello to its end. A {@link Client} has another after each migration. */
final class Connection {
    private static final Logger LOG = LoggerFactory.getLogger(Connection.class);

    static final int SILENT_SECONDS = 15;

    /** @param cause null if the link was lost, with no goodbye */
    record End(Packet.Goodbye.@Nullable Cause cause, String reason) {}

    private final Uplink uplink;
    private final Login login;
    private final Downlink downlink;
    private final Steering steering;
    private final Peers peers;
    private final Reconnector reconnector;
    private final Consumer<ConnectionState> progress;
    private final BulkReceiver bulk = new BulkReceiver(Limits.BULK_BYTES);
    private @Nullable Schema sent;
    private boolean inPlay;
    private @Nullable End end;

    /** Says hello on the uplink's present link. */
    Connection(
            Uplink uplink,
            Login login,
            Downlink downlink,
            Steering steering,
            Peers peers,
            Reconnector reconnector,
            Consumer<ConnectionState> progress) {
        this.uplink = uplink;
        this.login = login;
        this.downlink = downlink;
        this.steering = steering;
        this.peers = peers;
        this.reconnector = reconnector;
        this.progress = progress;
        uplink.send(login.hello(downlink.game(), reconnector.room()));
    }

    /** Reads what has come and sends what is due. Returns how the connection has ended, if it has. */
    @Nullable
    End update(long nanos) {
        try {
            receive(nanos);
            if (sent != null && end == null) {
                send(nanos);
            }
        } catch (MalformedException e) {
            end = new End(
                    Packet.Goodbye.Cause.FAILED,
                    "the server sent something that is not Doppel's protocol: " + e.getMessage());
        }
        uplink.link().flush();
        return end;
    }

    private void receive(long nanos) {
        while (end == null) {
            Link.Arrival arrival = uplink.poll();
            if (arrival == null) {
                end = checkAlive(nanos);
                return;
            }
            Packet packet = Packet.decode(arrival.packet());
            if (packet instanceof Packet.Goodbye goodbye) {
                end = new End(goodbye.cause(), PlainText.line(goodbye.reason(), Limits.CHAT_CHARACTERS));
            } else if (sent == null) {
                negotiate(packet, nanos);
            } else if (packet instanceof Packet.Frame frame) {
                apply(frame, arrival);
            } else {
                handle(packet, sent, nanos);
            }
        }
    }

    private @Nullable End checkAlive(long nanos) {
        String ended = uplink.link().ended();
        if (ended != null) {
            return new End(null, ended);
        }
        int limit = sent == null
                ? Limits.HANDSHAKE_SECONDS + 1
                : reconnector.hasStandbys() ? Reconnector.SILENT_SECONDS_WITH_STANDBYS : SILENT_SECONDS;
        boolean dead = !uplink.link().isLocal() && uplink.silenceNanos(nanos) > TimeUnit.SECONDS.toNanos(limit);
        return dead ? new End(null, "the server has not answered for " + limit + " seconds") : null;
    }

    private void negotiate(Packet packet, long nanos) {
        if (packet instanceof Packet.Challenge challenge) {
            uplink.send(login.answer(challenge));
            progress.accept(ConnectionState.NEGOTIATING);
        } else if (packet instanceof Packet.Welcome welcome) {
            sent = welcome.schema();
            uplink.admitted(welcome);
            downlink.welcomed(welcome);
            steering.sendAs(welcome.schema());
            steering.setWatchingOnly(downlink.isRelayed());
            reconnector.admitted(nanos);
            peers.reconnected();
            progress.accept(ConnectionState.CONNECTED);
        } else if (!(packet instanceof Packet.Unknown)) {
            throw new MalformedException("a packet came out of turn");
        }
    }

    private void apply(Packet.Frame frame, Link.Arrival arrival) {
        downlink.apply(frame, arrival);
        steering.frameArrived(arrival.nanos());
        if (!inPlay && steering.isSeated()) {
            inPlay = true;
            progress.accept(ConnectionState.IN_PLAY);
        }
    }

    private void handle(Packet packet, Schema schema, long nanos) {
        if (packet instanceof Packet.Bulk announced) {
            bulk.begin(announced);
        } else if (packet instanceof Packet.Chunk chunk) {
            bulk.add(chunk)
                    .filter(whole -> !(whole instanceof Packet.Chunk))
                    .ifPresent(whole -> handle(whole, schema, nanos));
        } else if (packet instanceof Packet.Offer offer) {
            inPlay = false;
            progress.accept(ConnectionState.CONNECTED);
            uplink.send(downlink.offered(offer, uplink.link().isLocal()));
        } else if (packet instanceof Packet.Snapshot snapshot) {
            downlink.begin(snapshot);
            uplink.sendInput(downlink.epoch(), List.of(), nanos);
        } else if (packet instanceof Packet.Pings pings) {
            peers.setPings(pings.millis());
            steering.clock().setRoundTripMillis(peers.ping(Reference.slot(peers.ownId())));
        } else if (packet instanceof Packet.Audit audit) {
            downlink.check(audit).ifPresent(mismatch -> {
                LOG.warn("this copy of the world differs from the server's; asking for a new one");
                uplink.send(mismatch);
            });
        } else if (packet instanceof Packet.SaveCopy copy) {
            downlink.keep(copy);
        } else if (packet instanceof Messaging.Mail mail) {
            peers.tell(listener -> listener.message(new Message(mail.seat(), mail.topic(), mail.body())));
        } else if (packet instanceof Tv answer) {
            downlink.pass(answer);
        } else if (packet instanceof Migration.Ask ask) {
            reconnector.volunteer(ask, schema, peers::agreeToHost).ifPresent(uplink::send);
        } else {
            reconnector.take(packet, schema).ifPresent(uplink::send);
        }
    }

    private void send(long nanos) {
        List<Command> commands = inPlay ? steering.advance(nanos) : List.of();
        if (!commands.isEmpty()) {
            downlink.track(uplink.sendInput(downlink.epoch(), commands, nanos).encode());
        } else if (uplink.owesAcknowledgement(nanos)) {
            uplink.sendInput(downlink.epoch(), commands, nanos);
        }
        // Nothing piles up behind a stalled link, to arrive as a flood.
        if (inPlay && uplink.silenceNanos(nanos) < TimeUnit.SECONDS.toNanos(1)) {
            peers.flush(uplink, nanos);
        }
    }

    boolean wasAdmitted() {
        return sent != null;
    }

    double transferProgress() {
        return bulk.progress();
    }
}
