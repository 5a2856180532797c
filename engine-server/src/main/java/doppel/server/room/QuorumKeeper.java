package doppel.server.room;

import doppel.common.state.Gathering;
import doppel.common.state.Reference;
import doppel.common.state.Seat;
import doppel.common.state.World;
import doppel.server.game.Lineup;
import doppel.server.game.Quorum;
import doppel.server.running.Callbacks;
import doppel.server.running.RunningGame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Applies a room's {@link Quorum}: starts the game, holds it while too few play, and keeps latecomers out. */
public final class QuorumKeeper {
    private static final int LOADING_SECONDS = 5;

    private final RunningGame running;
    private Quorum quorum;
    private boolean locked;
    private int loadingFrames;
    private @Nullable World world;
    private @Nullable Gathering gathering;

    QuorumKeeper(RunningGame running) {
        this.running = running;
        this.quorum = running.game().quorum();
    }

    public Quorum quorum() {
        return quorum;
    }

    public void setQuorum(Quorum quorum) {
        this.quorum = quorum;
    }

    /** Lets the game run with whoever is here. Rules that hold the ready check hold it again for their next match. */
    public void stopWaiting() {
        boolean checksAgain = quorum.needsReady() && running.rules() instanceof Lineup;
        quorum = checksAgain ? quorum.withPlayersToGoOn(0) : Quorum.OPEN.withLocksAtStart(quorum.locksAtStart());
        if (running.rules() instanceof Lineup lineup) {
            lineup.endWarmUp();
        }
    }

    boolean isLocked() {
        return locked;
    }

    /** Keeps out players who have no seat yet, or lets them in again. */
    public void setLocked(boolean locked) {
        this.locked = locked;
    }

    boolean keepsOut(Applicant applicant) {
        return isClosed()
                && !applicant.spectator()
                && !applicant.link().isLocal()
                && running.seats().stream()
                        .noneMatch(seat -> !applicant.key().isEmpty()
                                && !seat.isSpectator()
                                && seat.key().equals(applicant.key()));
    }

    /** Says whether the world may advance. Bots count towards the quorum, but never make a room run by themselves. */
    boolean update(List<Member> members, int bots, int maxPlayers) {
        Gathering state = gathering();
        Lineup lineup = running.rules() instanceof Lineup own ? own : null;
        if (lineup != null) {
            lineup.setRoom(maxPlayers, quorum, isClosed());
        }
        boolean starting = state.startedWith() == 0;
        boolean checksReady = starting && quorum.needsReady();
        boolean attended = false;
        boolean loading = false;
        boolean anyPlayerSeat = bots > 0;
        int players = bots;
        int ready = bots;
        int host = Reference.NONE;
        for (int index = 0; index < members.size(); index++) {
            Member member = members.get(index);
            Seat seat = member.seat;
            attended |= seat.isPresent();
            host = member.applicant.link().isLocal() ? seat.reference() : host;
            if (seat.isPresent() && running.takesPlace(seat)) {
                seat.setSpectator(false);
                players++;
                loading |= member.isLoading();
                ready += checksReady && seat.value(Seat.READY).isEmpty() ? 0 : 1;
            }
            anyPlayerSeat |= seat.isPresent() && !seat.isSpectator();
        }
        boolean warmingUp = lineup != null && lineup.isWarmingUp();
        boolean rulesCheck = lineup != null && quorum.needsReady() && (starting || warmingUp);
        boolean enough =
                rulesCheck || (starting ? ready >= quorum.playersToStart() : players >= quorum.playersToGoOn());
        enough &= !waitsForLoading(lineup != null && lineup.isAboutToStart() && loading);
        state.setHost(host);
        state.setWaiting(!enough);
        boolean advancing = enough && attended && anyPlayerSeat;
        if (starting && advancing && !warmingUp) {
            state.setStartedWith(players);
            Callbacks.run("begin", running.rules()::begin);
        }
        return advancing;
    }

    /** So that a quick machine gives no head start, and a stuck one holds nobody for long. */
    private boolean waitsForLoading(boolean needed) {
        loadingFrames = needed ? loadingFrames + 1 : 0;
        return needed
                && loadingFrames <= LOADING_SECONDS * running.game().schema().ticsPerSecond();
    }

    private boolean isClosed() {
        return locked || (quorum.locksAtStart() && gathering().startedWith() > 0);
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
