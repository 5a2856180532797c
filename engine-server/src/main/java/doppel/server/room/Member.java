package doppel.server.room;

import doppel.common.Limits;
import doppel.common.PlainText;
import doppel.common.link.Link;
import doppel.common.state.Chat;
import doppel.common.state.Seat;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import doppel.server.replication.Publication;
import doppel.server.replication.Subscriber;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A client in a room: its seat, what it says, and what it is sent. */
final class Member {
    private static final Logger LOG = LoggerFactory.getLogger(Member.class);
    private static final int SILENT_SECONDS = 30;

    /** Bounds the time that one client can take of a tic. The rest wait in its link. */
    private static final int MAX_PACKETS_PER_FRAME = 256;

    private static final long CHAT_INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final int CHAT_BURST = 8;
    private static final long MEND_INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(5);

    final Visitor visitor;
    final Subscriber subscriber;
    Seat seat;
    CommandQueue commands;

    private final Simulation simulation;
    private Publication publication;
    private long heardNanos;
    private long chatPaidUntil;
    private long nextMendNanos;
    private boolean announced;

    Member(Visitor visitor, Seat seat, Simulation simulation, Publication publication, long nanos) {
        this.visitor = visitor;
        this.seat = seat;
        this.simulation = simulation;
        this.publication = publication;
        this.commands = new CommandQueue(simulation.game().schema());
        heardNanos = nanos;
        chatPaidUntil = nanos;
        nextMendNanos = nanos;
        visitor.link().admit();
        visitor.link().send(new Packet.Welcome(simulation.game().schema()).encode());
        this.subscriber = new Subscriber(visitor.link(), publication, seat.reference());
    }

    /** Starts the client afresh, in a seat of the present world. */
    void restart(Publication next, Seat nextSeat) {
        publication = next;
        seat = nextSeat;
        commands = new CommandQueue(simulation.game().schema());
        subscriber.offer(next, nextSeat.reference());
    }

    /** Takes in what the client has sent. Returns why it is leaving, if it is. */
    @Nullable
    String listen(long nanos) {
        Link link = visitor.link();
        try {
            for (int packets = 0; packets < MAX_PACKETS_PER_FRAME; packets++) {
                Link.Arrival arrival = link.poll();
                if (arrival == null) {
                    break;
                }
                heardNanos = nanos;
                Packet packet = Packet.decode(arrival.packet());
                if (packet instanceof Packet.Goodbye) {
                    return "left";
                }
                handle(packet, arrival.nanos());
            }
        } catch (MalformedException e) {
            return "broke the protocol: " + e.getMessage();
        }
        if (link.ended() != null) {
            return "lost the connection";
        }
        if (!link.isLocal() && nanos - heardNanos > TimeUnit.SECONDS.toNanos(SILENT_SECONDS)) {
            return "did not answer for " + SILENT_SECONDS + " seconds";
        }
        return subscriber.isHopeless() ? "fell too far behind" : null;
    }

    private void handle(Packet packet, long nanos) {
        if (packet instanceof Packet.Input input) {
            if (subscriber.acknowledges(input, nanos)) {
                enterPlay();
                input.commands().forEach(commands::add);
            }
        } else if (packet instanceof Packet.Want want) {
            subscriber.wants(want);
        } else if (packet instanceof Packet.Say say) {
            chat(PlainText.line(say.text(), Limits.CHAT_CHARACTERS), nanos);
        } else if (packet instanceof Packet.Doubt doubt && nanos - nextMendNanos >= 0) {
            nextMendNanos = nanos + MEND_INTERVAL_NANOS;
            subscriber.explain(doubt).ifPresent(this::mend);
        }
    }

    private void enterPlay() {
        simulation.join(seat);
        if (!announced) {
            announced = true;
            String news = seat.name() + (seat.isSpectator() ? " is watching" : " joined");
            LOG.info("{}", news);
            simulation.outbox().announce(new Chat("", news).toEvent());
        }
    }

    private void chat(String text, long nanos) {
        chatPaidUntil = Math.max(chatPaidUntil, nanos);
        if (chatPaidUntil - nanos >= CHAT_BURST * CHAT_INTERVAL_NANOS) {
            simulation.outbox().tell(seat.reference(), new Chat("", "Not sent: you are chatting too fast").toEvent());
        } else if (!text.isEmpty()) {
            chatPaidUntil += CHAT_INTERVAL_NANOS;
            LOG.info("<{}> {}", seat.name(), text);
            simulation.outbox().announce(new Chat(seat.name(), text).toEvent());
        }
    }

    private void mend(List<String> differences) {
        LOG.warn(
                "the mirror of {} differs, and gets a new baseline: {}",
                seat.name(),
                differences.isEmpty() ? "the rows have changed since" : String.join("; ", differences));
        restart(publication, seat);
    }

    /** Whether the others were told of this member's coming. */
    boolean wasAnnounced() {
        return announced;
    }

    void disconnect(Packet.Goodbye.Cause cause, String reason) {
        subscriber.finish();
        visitor.link().send(new Packet.Goodbye(cause, reason).encode());
        visitor.link().close();
    }
}
