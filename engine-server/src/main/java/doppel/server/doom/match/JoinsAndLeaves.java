package doppel.server.doom.match;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Player.Status;
import doppel.common.doom.world.PlayerColour;
import doppel.common.doom.world.Team;
import doppel.common.doom.world.Thing;
import doppel.common.state.Reference;
import doppel.common.state.Seat;
import doppel.server.doom.actors.Population;
import doppel.server.doom.modes.GameMode;
import doppel.server.doom.specials.Motion;
import java.util.Collections;
import java.util.Comparator;

/** Players coming and going. One who has left is out of play, and time stands still for them until they return. */
public final class JoinsAndLeaves {
    private static final int ABSENT_FLAGS = Flags.NOSECTOR | Flags.NOBLOCKMAP | Flags.NOGRAVITY;

    private final DoomWorld doom;
    private final GameMode mode;
    private final Motion motion;
    private final Population population;
    private final PlayerLives lives;

    public JoinsAndLeaves(DoomWorld doom, GameMode mode, Motion motion, Population population, PlayerLives lives) {
        this.doom = doom;
        this.mode = mode;
        this.motion = motion;
        this.population = population;
        this.lives = lives;
    }

    public void join(Seat seat) {
        Player known = doom.playerIn(seat.reference());
        Player player = known == null ? doom.createPlayer(seat) : known;
        Thing body = player.body();
        if (body != null && player.is(Status.ABSENT)) {
            resume(player, body);
        }
        boolean newRole = known == null || player.isSpectator() != seat.isSpectator();
        player.setStatus(Status.ABSENT, false);
        player.setStatus(Status.SPECTATOR, seat.isSpectator());
        if (newRole) {
            takeSide(player);
        }
        if (body == null) {
            lives.enter(player);
        } else if (newRole) {
            lives.restart(player, body);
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
            Thing body = player.body();
            if (body != null) {
                body.setOwner(Reference.NONE);
                population.remove(body);
            }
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

    private void takeSide(Player player) {
        // Their old team must not count them.
        player.setTeam(Team.NONE);
        Team team = player.isSpectator() ? Team.NONE : mode.teamFor(player);
        player.setTeam(team);
        player.setColour(team == Team.NONE ? rarestColour(player) : team.colour());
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
