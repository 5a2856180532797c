package doppel.server.doom.modes;

import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Team;
import java.util.Comparator;
import java.util.stream.Stream;

/** Deathmatch between red and blue: a player's frags count for their team. */
class TeamDeathmatch extends Deathmatch {
    TeamDeathmatch(DoomWorld doom) {
        super(doom);
    }

    /** The smaller team, or the one that is behind. */
    @Override
    public Team teamFor(Player newcomer) {
        return Stream.of(Team.RED, Team.BLUE)
                .min(Comparator.comparingLong(this::size).thenComparingInt(doom.match()::score))
                .orElseThrow();
    }

    private long size(Team team) {
        return doom.players().stream()
                .filter(player -> player.isPlaying() && player.team() == team)
                .count();
    }

    @Override
    void frag(Player player, int amount) {
        super.frag(player, amount);
        doom.match().addScore(player.team(), amount);
    }

    @Override
    int leadingScore() {
        return Math.max(doom.match().score(Team.RED), doom.match().score(Team.BLUE));
    }
}
