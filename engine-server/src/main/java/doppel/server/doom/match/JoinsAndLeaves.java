package doppel.server.doom.match;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Player.Status;
import doppel.common.doom.world.PlayerColour;
import doppel.common.doom.world.Team;
import doppel.common.doom.world.Thing;
import doppel.common.state.Reference;
import doppel.common.state.Seat;
import doppel.server.doom.actors.Population;
import doppel.server.doom.plugins.Referee;
import doppel.server.doom.specials.Motion;
import java.util.Collections;
import java.util.Comparator;

/** Players coming and going. One who has left is out of play, and time stands still for them until they return. */
public final class JoinsAndLeaves {
    private static final int ABSENT_FLAGS = Flags.NOSECTOR | Flags.NOBLOCKMAP | Flags.NOGRAVITY;

    private final DoomWorld doom;
    private final Referee referee;
    private final FlagRules flags;
    private final Motion motion;
    private final Population population;
    private final PlayerLives lives;

    public JoinsAndLeaves(
            DoomWorld doom, Referee referee, FlagRules flags, Motion motion, Population population, PlayerLives lives) {
        this.doom = doom;
        this.referee = referee;
        this.flags = flags;
        this.motion = motion;
        this.population = population;
        this.lives = lives;
    }

    public void join(Seat seat) {
        Player known = doom.playerIn(seat.reference());
        Player player = known == null ? doom.createPlayer(seat) : known;
        boolean stayed = known != null && !known.isGone();
        Thing body = player.body();
        if (body != null && player.is(Status.ABSENT)) {
            resume(player, body);
        }
        boolean watched = player.isSpectator();
        player.setStatus(Status.ABSENT, false);
        if (!stayed) {
            player.extras().setBenched(false);
            player.extras().setTicket(0);
            noteActivity(player);
        }
        boolean watches = seat.isSpectator() || player.extras().isBenched();
        boolean keepsPlace = stayed && !watched && !doom.match().isWarmingUp();
        if (!watches && !keepsPlace && !referee.admits(player)) {
            leavePlay(player);
            PlayQueue.enqueue(doom, player);
        } else {
            player.setStatus(Status.SPECTATOR, watches);
        }
        boolean newRole = known == null || player.isSpectator() != watched;
        if (newRole || !hasFittingTeam(player)) {
            takeSide(player, Team.NONE);
        }
        if (body == null) {
            lives.enter(player);
        } else if (newRole) {
            lives.restart(player, body);
        }
    }

    /** The mode may have changed since they took their side. */
    private boolean hasFittingTeam(Player player) {
        return (player.team() != Team.NONE) == (doom.match().has(ModeTrait.TEAMS) && !player.isSpectator());
    }

    /** Has a spectator begin to play, on the team that they have asked for if it is not the larger. */
    void play(Player player) {
        Team wish = player.team();
        boolean fair = doom.match().isWarmingUp() || doom.teamSize(wish) <= doom.teamSize(wish.rival());
        player.extras().setBenched(false);
        player.extras().setTicket(0);
        player.setStatus(Status.SPECTATOR, false);
        noteActivity(player);
        changeTeam(player, fair ? wish : Team.NONE);
    }

    /** Makes a spectator of a player, or takes one out of the queue. */
    void watch(Player player) {
        player.extras().setBenched(true);
        player.extras().setTicket(0);
        if (!player.isSpectator()) {
            leavePlay(player);
            player.setStatus(Status.SPECTATOR, true);
            player.setStatus(Status.READY, false);
            changeTeam(player, Team.NONE);
        }
    }

    /** Begins a new life on a team; for {@link Team#NONE}, on the one that needs them. */
    public void changeTeam(Player player, Team team) {
        flags.dropFlagOf(player);
        takeSide(player, team);
        Thing body = player.body();
        if (body != null) {
            lives.restart(player, body);
        }
    }

    private void leavePlay(Player player) {
        if (!player.isSpectator() && player.body() != null) {
            flags.dropFlagOf(player);
            if (doom.match().isPlaying() && !doom.match().isWarmingUp()) {
                doom.match().notePlayed(player.name());
            }
        }
    }

    /** Restarts a player's idle time. It writes at most once a second, and only where idleness is timed. */
    public void noteActivity(Player player) {
        if (doom.match().figure(Match.Figure.IDLE_SECONDS) > 0
                && doom.tic() - player.extras().activeTic() >= Definitions.TICS_PER_SECOND) {
            player.extras().setActiveTic(doom.tic());
        }
    }

    public void leave(Seat seat) {
        Player player = doom.playerIn(seat.reference());
        Thing body = player == null ? null : player.body();
        if (player != null && body != null && !player.is(Status.ABSENT)) {
            player.suspend(body.flags());
            motion.remove(body);
            body.setFlags(ABSENT_FLAGS);
            population.animator().suspend(body);
        }
    }

    public void forget(Seat seat) {
        Player player = doom.playerIn(seat.reference());
        if (player != null) {
            leavePlay(player);
            Thing body = player.body();
            if (body != null) {
                body.setOwner(Reference.NONE);
                population.remove(body);
            }
            doom.stopFollowing(player);
            player.extras().remove();
            doom.players().remove(player);
        }
    }

    /** The floor may have moved meanwhile: a body that stood on it still does. */
    private void resume(Player player, Thing body) {
        int missed = player.absentTics();

        body.setFlags(player.resume());
        body.setAnimation(body.animation(), body.animationStart() + missed);
        population.animator().schedule(body);
        motion.refresh(body);
        if (missed > 0 && !player.isSpectator()) {
            motion.settle(body);
        }
    }

    private void takeSide(Player player, Team wish) {
        // Their old team must not count them.
        player.setTeam(Team.NONE);
        Team team = player.isSpectator() ? Team.NONE : wish == Team.NONE ? teamForNewcomer() : wish;
        player.setTeam(team);
        PlayerColour chosen = player.extras().chosenColour();
        player.setColour(team != Team.NONE ? team.colour() : chosen != null ? chosen : rarestColour(player));
    }

    /** The smaller team, or the one that is behind. */
    private Team teamForNewcomer() {
        return !doom.match().has(ModeTrait.TEAMS)
                ? Team.NONE
                : Collections.min(
                        Team.SIDES, Comparator.comparingLong(doom::teamSize).thenComparingInt(doom.match()::score));
    }

    /** The first that the fewest others wear: those in play count before those who may return, and spectators not at all. */
    private PlayerColour rarestColour(Player newcomer) {
        int[] wear = new int[PlayerColour.ALL.size()];
        for (Player other : doom.players()) {
            if (other != newcomer && !other.isSpectator()) {
                wear[other.colour().ordinal()] +=
                        other.isPlaying() ? doom.players().count() : 1;
            }
        }
        return Collections.min(PlayerColour.ALL, Comparator.comparingInt(colour -> wear[colour.ordinal()]));
    }
}
