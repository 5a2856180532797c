package doppel.server.doom.match;

import static java.util.Objects.requireNonNull;

import doppel.common.DoppelException;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.PlayerColour;
import doppel.common.doom.world.PlayerRequest;
import doppel.common.doom.world.Team;
import doppel.common.doom.world.Thing;
import doppel.common.doom.world.WeaponPreferences;

/** What players choose for themselves: to play or to watch, their team, their colour and their favourite weapons. */
public final class PlayerChoices {
    /** A new life is a way out of a fight, and a flash and a noise for everyone. */
    private static final int SWITCH_TICS = 3 * Definitions.TICS_PER_SECOND;

    private final DoomWorld doom;
    private final Match match;
    private final JoinsAndLeaves joins;
    private boolean locked;

    public PlayerChoices(DoomWorld doom, JoinsAndLeaves joins, Requests requests) {
        this.doom = doom;
        this.match = doom.match();
        this.joins = joins;
        requests.on(PlayerRequest.PLAY, (player, nothing) -> play(player));
        requests.on(PlayerRequest.WATCH, (player, nothing) -> watch(player));
        requests.on(PlayerRequest.TEAM, this::chooseTeam);
        requests.on(PlayerRequest.COLOUR, this::chooseColour);
        requests.on(
                PlayerRequest.WEAPONS,
                (player, words) -> player.extras().setWeaponPreferences(WeaponPreferences.parse(words)));
    }

    /** Whether the room keeps those who came as spectators from playing. */
    public void setLocked(boolean locked) {
        this.locked = locked;
    }

    private void play(Player player) {
        if (!player.isSpectator() || player.isQueued()) {
            return;
        }
        if (locked && requireNonNull(doom.seats().find(player.seat())).isSpectator()) {
            throw new DoppelException("The room is locked");
        }
        requireRest(player);
        PlayQueue.enqueue(doom, player);
    }

    private void watch(Player player) {
        if (!player.isSpectator()) {
            startRest(player);
        }
        joins.watch(player);
    }

    private void chooseTeam(Player player, String label) {
        if (!match.has(ModeTrait.TEAMS)) {
            throw new DoppelException("This mode has no teams");
        }
        Team team = Team.SIDES.stream()
                .filter(side -> side.label().equalsIgnoreCase(label))
                .findFirst()
                .orElseThrow(() -> new DoppelException("The teams are red and blue"));
        if (player.isSpectator()) {
            play(player);
            player.setTeam(team);
        } else if (team != player.team()) {
            requireFairChange(player, team);
            requireRest(player);
            startRest(player);
            joins.changeTeam(player, team);
        }
    }

    private void requireFairChange(Player player, Team team) {
        if (!match.isPlaying() || (!match.isWarmingUp() && match.has(ModeTrait.LIVES))) {
            throw new DoppelException("Teams can be changed when the next match warms up");
        }
        if (!match.isWarmingUp() && doom.teamSize(team) >= doom.teamSize(player.team())) {
            throw new DoppelException("That would make the teams uneven");
        }
    }

    private void requireRest(Player player) {
        if (doom.tic() < player.extras().nextSwitchTic()) {
            throw new DoppelException("Wait a moment before you change again");
        }
    }

    private void startRest(Player player) {
        player.extras().setNextSwitchTic(doom.tic() + SWITCH_TICS);
    }

    /** On a team, it is kept for later. */
    private void chooseColour(Player player, String name) {
        PlayerColour colour = PlayerColour.ALL.stream()
                .filter(known -> known.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new DoppelException("There is no such colour"));
        player.extras().setChosenColour(colour);
        Thing body = player.body();
        if (!match.has(ModeTrait.TEAMS) && body != null) {
            player.setColour(colour);
            body.setColour(colour);
        }
    }
}
