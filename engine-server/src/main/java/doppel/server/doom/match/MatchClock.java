package doppel.server.doom.match;

import static java.util.Objects.requireNonNull;

import doppel.common.DoppelException;
import doppel.common.Release;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Sounds;
import doppel.common.doom.world.AnnouncementEvent;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Match.Figure;
import doppel.common.doom.world.MessageEvent;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Period;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Player.Status;
import doppel.common.doom.world.Sides;
import doppel.common.state.Seat;
import doppel.server.doom.plugins.Referee;
import doppel.server.game.Quorum;
import doppel.server.game.Stage;

/** Takes a match through its {@link Period}s, from the warm-up to the limit or the forfeit that ends it. */
public final class MatchClock {
    private static final int SECOND = Definitions.TICS_PER_SECOND;
    private static final int BREAK_TICS = 4 * SECOND;

    /** Reading a seat's values is too slow for every tic. */
    private static final int VALUE_TICS = 8;

    private final DoomWorld doom;
    private final Match match;
    private final Referee referee;
    private final FlagRules flags;
    private final MapFlow flow;
    private final Stage stage;
    private Quorum quorum = Quorum.OPEN;

    public MatchClock(DoomWorld doom, Referee referee, FlagRules flags, MapFlow flow, Stage stage) {
        this.doom = doom;
        this.match = doom.match();
        this.referee = referee;
        this.flags = flags;
        this.flow = flow;
        this.stage = stage;
    }

    /** For a new world. */
    public void open() {
        if (match.has(DoomOptions.WARM_UP) || referee.needsOpponent()) {
            match.begin(Period.WARM_UP);
        }
    }

    /** A room's ready check puts a warm-up before each match that has yet to start. */
    public void setQuorum(Quorum quorum) {
        this.quorum = quorum;
        if (quorum.needsReady() && match.isLive() && match.playedTics() == 0 && match.figure(Figure.ROUND) == 0) {
            match.begin(Period.WARM_UP);
        }
    }

    /** Whether the world is asking to be replaced by a fresh one of the same map, for the match or its next round. */
    public static boolean isRestarting(Match match) {
        return match.isPlaying() && match.periodTics() == length(match.period());
    }

    private static int length(Period period) {
        return switch (period) {
            case COUNTDOWN -> Period.COUNTDOWN_TICS;
            case BREAK -> BREAK_TICS;
            case REGULAR, WARM_UP, OVERTIME -> Integer.MAX_VALUE;
        };
    }

    /** A client of release 1.0 can play a room's ready check, but shows nothing of it. */
    public void greet(Seat seat) {
        if (match.isWarmingUp()
                && !seat.isSpectator()
                && match.options().neededRelease().equals(Release.V1_0)) {
            stage.tell(
                    seat.reference(),
                    new MessageEvent("Warm-up: type ready at the console to start", Sounds.NONE).toEvent());
        }
    }

    public void setReady(Player player, boolean ready) {
        if (!match.isPlaying() || !match.isWarmingUp() || !player.isPlaying()) {
            throw new DoppelException(
                    player.isPlaying() ? "The match has started already" : "Only those who play can be ready");
        }
        boolean withdraws = player.is(Status.READY) && !ready;
        player.setStatus(Status.READY, ready);
        if (withdraws && match.period() == Period.COUNTDOWN) {
            callOff(player.name() + " is not ready");
        }
    }

    /** Starts the countdown whoever is ready, if the mode can be played by those who are here. */
    public void endWarmUp() {
        if (match.period() == Period.WARM_UP) {
            match.setFigure(Figure.PLAYERS_NEEDED, fewestSides());
            if (hasEnoughPlayers()) {
                match.begin(Period.COUNTDOWN);
            }
        }
    }

    /** Ends a tic of play. */
    public void tic() {
        if (isForfeited()) {
            flow.finish(false);
            return;
        }
        flags.tic();
        referee.tic();
        if (match.period() == Period.WARM_UP) {
            warmUp();
        } else if (match.period() == Period.COUNTDOWN && !hasEnoughPlayers()) {
            callOff("Too few players");
        } else if (!match.isWarmingUp()) {
            checkLimits();
        }
        if (isRestarting(match)) {
            stage.travel(match.map());
        } else if (match.periodTics() > length(match.period())) {
            // The map would not load, as when a save is hosted without its WAD.
            flow.finish(false);
        } else if (match.period() == Period.COUNTDOWN && match.periodTics() % SECOND == 0) {
            announce("", "count");
        }
    }

    private boolean isForfeited() {
        return match.figure(Figure.ROUND) > 0 && referee.needsOpponent() && Sides.count(doom, Player::holdsPlace) < 2;
    }

    private void warmUp() {
        match.setFigure(
                Figure.PLAYERS_NEEDED, Math.max(fewestSides(), quorum.needsReady() ? quorum.playersToStart() : 0));
        if (doom.tic() % VALUE_TICS == 0) {
            doom.playing().forEach(this::takeReadyValue);
        }
        if (hasEnoughPlayers() && areReady()) {
            match.begin(Period.COUNTDOWN);
        }
    }

    /** Bots, programs and clients of release 1.0 say that they are ready by a value of their seat. */
    private void takeReadyValue(Player player) {
        Seat seat = requireNonNull(doom.seats().find(player.seat()));
        String value = seat.value(Seat.READY);
        if (!value.isEmpty()) {
            player.setStatus(Status.READY, true);
            seat.setValue(Seat.READY, value.equals(Seat.READY_ALWAYS) ? value : "");
        }
    }

    private int fewestSides() {
        return referee.needsOpponent() ? 2 : 1;
    }

    private boolean hasEnoughPlayers() {
        return Sides.count(doom, Player::isPlaying) >= fewestSides()
                && doom.playing().count() >= match.figure(Figure.PLAYERS_NEEDED);
    }

    /** Everyone, or as many as the room says that it waits for. */
    private boolean areReady() {
        long ready = doom.playing().filter(player -> player.is(Status.READY)).count();
        if (quorum.needsReady() && quorum.playersToStart() > 1) {
            return ready >= quorum.playersToStart();
        }
        return ready == doom.playing().count() || !(quorum.needsReady() || match.has(DoomOptions.WARM_UP));
    }

    private void callOff(String reason) {
        match.begin(Period.WARM_UP);
        announce(reason, "flgdrp");
    }

    private void checkLimits() {
        int timeLimit = match.figure(Figure.TIME_LIMIT_TICS);
        if (!(timeLimit > 0 && match.playedTics() >= timeLimit)
                && !referee.isDecided()
                && match.period() != Period.OVERTIME) {
            return;
        }
        boolean playsOn = match.has(DoomOptions.OVERTIME)
                && match.has(ModeTrait.RIVALS)
                && referee.winner().isEmpty()
                && Sides.count(doom, Player::holdsPlace) > 1;
        if (!playsOn) {
            flow.finish(false);
        } else if (match.period() == Period.REGULAR) {
            match.begin(Period.OVERTIME);
            announce("Overtime: the first to lead wins", "ovrtim");
        }
    }

    private void announce(String text, String sound) {
        stage.announce(new AnnouncementEvent(text, sound).toEvent());
    }
}
