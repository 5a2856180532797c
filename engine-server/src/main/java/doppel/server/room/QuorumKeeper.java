package doppel.server.room;

import doppel.common.state.Gathering;
import doppel.common.state.Reference;
import doppel.common.state.Seat;
import doppel.common.state.World;
import doppel.server.game.Quorum;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Applies a room's {@link Quorum}: starts the game, holds it while too few play, and keeps latecomers out. */
public final class QuorumKeeper {
    private final RunningGame running;
    private Quorum quorum;
    private boolean locked;
    private @Nullable World world;
    private @Nullable Gathering gathering;

    QuorumKeeper(RunningGame running) {
        this.running = running;
        this.quorum = running.game().quorum();
    }

    Quorum quorum() {
        return quorum;
    }

    public void setQuorum(Quorum quorum) {
        this.quorum = quorum;
    }

    /** Lets the game run with whoever is here. */
    public void stopWaiting() {
        quorum = Quorum.OPEN.withLocksAtStart(quorum.locksAtStart());
    }

    boolean isLocked() {
        return locked;
    }

    /** Keeps out players who have no seat yet, or lets them in again. */
    public void setLocked(boolean locked) {
        this.locked = locked;
    }

    boolean keepsOut(Applicant visitor) {
        boolean closed = locked || (quorum.locksAtStart() && gathering().startedWith() > 0);
        return closed
                && !visitor.spectator()
                && !visitor.link().isLocal()
                && running.seats().stream()
                        .noneMatch(seat -> !visitor.key().isEmpty()
                                && !seat.isSpectator()
                                && seat.key().equals(visitor.key()));
    }

    /** Says whether the world may advance. Bots count towards the quorum, but never make a room run by themselves. */
    boolean update(List<Member> members, int bots) {
        Gathering state = gathering();
        boolean starting = state.startedWith() == 0;
        boolean attended = false;
        int players = bots;
        int ready = bots;
        int host = Reference.NONE;
        for (int index = 0; index < members.size(); index++) {
            Member member = members.get(index);
            attended |= member.seat.isPresent();
            host = member.visitor.link().isLocal() ? member.seat.reference() : host;
            if (member.seat.isPresent() && !member.seat.isSpectator()) {
                players++;
                ready += starting
                                && quorum.needsReady()
                                && member.seat.value(Seat.READY).isEmpty()
                        ? 0
                        : 1;
            }
        }
        boolean enough = starting ? ready >= quorum.playersToStart() : players >= quorum.playersToGoOn();
        state.setHost(host);
        state.setWaiting(!enough);
        boolean advancing = enough && attended && players > 0;
        if (starting && advancing) {
            state.setStartedWith(players);
            Callbacks.run("begin", running.rules()::begin);
        }
        return advancing;
    }

    private Gathering gathering() {
        if (gathering == null || world != running.world()) {
            World present = running.world();
            world = present;
            gathering = Gathering.of(present).orElseGet(() -> Gathering.create(present));
        }
        return gathering;
    }
}
