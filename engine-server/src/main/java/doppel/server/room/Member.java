package doppel.server.room;

import doppel.common.Release;
import doppel.common.link.Link;
import doppel.common.state.Seat;
import doppel.common.wire.BulkSender;
import doppel.common.wire.Capability;
import doppel.common.wire.InputSteps;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import doppel.server.replication.PublishedWorld;
import doppel.server.replication.Subscriber;
import doppel.server.running.Callbacks;
import doppel.server.running.RunningGame;
import doppel.server.succession.StandbyAnswers;
import doppel.server.succession.StandbyLink;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A client in a room: its seat, what it says, and what it is sent. */
final class Member implements StandbyLink {
    private static final Logger LOG = LoggerFactory.getLogger(Member.class);
    private static final int SILENT_SECONDS = 30;

    /** Bounds the time that one client can take of a tic. The rest wait in its link. */
    private static final int MAX_PACKETS_PER_FRAME = 256;

    private static final long MEND_INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(5);

    final Applicant applicant;
    final Subscriber subscriber;
    Seat seat;
    CommandQueue commands;

    private final RunningGame running;
    private final Announcer announcer;
    private PublishedWorld publication;
    private long heardNanos;
    private final MemberMessages messages;
    private final StandbyAnswers answers = new StandbyAnswers();
    private final InputSteps inputs = new InputSteps();
    private final StallWatch stall;
    private @Nullable String failure;
    private long nextMendNanos;
    private boolean announced;
    private boolean loading;

    Member(
            Applicant applicant,
            Seat seat,
            RunningGame running,
            Announcer announcer,
            RoomChat chat,
            PublishedWorld publication,
            long nanos) {
        this.applicant = applicant;
        this.seat = seat;
        this.running = running;
        this.announcer = announcer;
        this.publication = publication;
        this.commands = new CommandQueue(running.game().schema());
        heardNanos = nanos;
        messages = new MemberMessages(running, announcer, chat);
        nextMendNanos = nanos;
        stall = new StallWatch(running.game().schema().ticsPerSecond());
        applicant.link().admit();
        applicant.link().send(new Packet.Welcome(running.game().schema(), Capability.OF_SERVER).encode());
        this.subscriber = new Subscriber(applicant.link(), publication, seat.reference());
    }

    /** Starts the client afresh, in a seat of the present world. */
    void restart(PublishedWorld next, Seat nextSeat) {
        loading = true;
        publication = next;
        seat = nextSeat;
        commands = new CommandQueue(running.game().schema());
        subscriber.offer(next, nextSeat.reference());
    }

    /** Takes in what the client has sent. Returns why it is leaving, if it is. */
    @Nullable
    String listen(long nanos) {
        Link link = applicant.link();
        try {
            for (int packets = 0; packets < MAX_PACKETS_PER_FRAME; packets++) {
                Link.Arrival arrival = link.poll();
                if (arrival == null) {
                    break;
                }
                heardNanos = Math.max(heardNanos, arrival.nanos());
                Packet packet = Packet.decode(arrival.packet());
                if (packet instanceof Packet.Goodbye) {
                    return "left";
                }
                handle(packet, arrival.packet().length, arrival.nanos());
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
        stall.frame(subscriber.awaitsClient(), subscriber.unacknowledgedBytes());
        if (!link.isLocal() && stall.isOverdue()) {
            return "did not " + stall.task() + " for " + stall.seconds() + " seconds";
        }
        return subscriber.isHopeless(running.game().maxMessageBytes()) ? "fell too far behind" : failure;
    }

    private void handle(Packet packet, int bytes, long nanos) {
        if (packet instanceof Packet.Input input) {
            take(inputs.remember(input), nanos);
        } else if (packet instanceof Packet.InputStep step) {
            take(inputs.expand(step), nanos);
        } else if (packet instanceof Packet.Want want) {
            subscriber.wants(want);

        } else if (packet instanceof Packet.AuditMismatch mismatch && nanos - nextMendNanos >= 0) {
            nextMendNanos = nanos + MEND_INTERVAL_NANOS;
            subscriber.explain(mismatch).ifPresent(this::mend);
        } else if (!answers.take(packet)) {
            messages.take(seat, packet, bytes, nanos);
        }
    }

    private void take(Packet.Input input, long nanos) {
        stall.acknowledged(input.receivedBytes());
        if (subscriber.acknowledges(input, nanos)) {
            stall.loaded();
            enterPlay();
            input.commands().forEach(commands::add);
        }
    }

    /** Whether the client was in play, and has yet to take in a new world. */
    boolean isLoading() {
        return loading;
    }

    /** Present for a client that is not yet in play, or has kept the room waiting for a second. */
    Optional<RoomStatus.Awaited> awaited() {
        return seat.isPresent() && stall.seconds() == 0
                ? Optional.empty()
                : Optional.of(new RoomStatus.Awaited(seat.name(), link().peer(), stall.task(), stall.seconds()));
    }

    private void enterPlay() {
        loading = false;
        if (!seat.isPresent() && !Callbacks.run("join", () -> running.join(seat))) {
            failure = "could not be put into the game";
        } else if (!announced) {
            announced = true;
            String news = seat.name() + (seat.isSpectator() ? " is watching" : " joined");
            announcer.news(news, !applicant.link().isLocal());
            if (!applicant.key().isEmpty() && seat.hasAbsentNamesake()) {
                tellOfNamesake();
            }
        }
    }

    /** A browser has a key for each address, so at a new host it is a stranger. A name proves nothing: the host decides. */
    private void tellOfNamesake() {
        String name = seat.name();
        String news = "This game holds an earlier " + name + ", who had another key. ";
        announcer.news(news + "To hand that player over: give " + name + " to " + name, false);
        tell(news + "If that was you, ask the host to give you your player back.");
        running.seats().stream()
                .filter(other -> other != seat && running.stage().isHost(other.reference()))
                .forEach(host ->
                        announcer.tell(host, news + "If they are one person, choose Give player back in the menu."));
    }

    @Override
    public boolean isAvailable() {
        return seat.isPresent() && !link().isLocal();
    }

    @Override
    public boolean mayHost() {
        return !Release.CURRENT.isAfter(applicant.release())
                && applicant.capabilities().contains(Capability.WHOLE_STANDBY);
    }

    @Override
    public Link link() {
        return applicant.link();
    }

    @Override
    public BulkSender replicaLane() {
        return subscriber.replicaLane();
    }

    @Override
    public void send(Packet packet) {
        subscriber.sendNow(packet);
    }

    @Override
    public StandbyAnswers answers() {
        return answers;
    }

    @Override
    public void decline(String reason) {
        tell("You cannot take the game over: " + reason);
    }

    /** Speaks as the room, to this member alone. */
    void tell(String text) {
        announcer.tell(seat, text);
    }

    @Override
    public long silenceNanos(long nanos) {
        return nanos - heardNanos;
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

        applicant.link().send(new Packet.Goodbye(cause, reason).encode());
        applicant.link().close();
    }
}
