package doppel.server.doom.modes;

import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import java.util.List;

/** Rounds, each won by the last player or team with a life left. */
final class LastStanding extends Deathmatch {
    private final Referee referee;

    LastStanding(DoomWorld doom, Referee referee) {
        super(doom);
        this.referee = referee;
    }

    @Override
    public boolean needsOpponent() {
        return true;
    }

    /** A round is for those who are there as it starts. */
    @Override
    public boolean admits(Player player) {
        return doom.match().isWarmingUp() || doom.tic() <= 1;
    }

    @Override
    public void tic() {
        if (!doom.match().isLive() || Sides.count(doom, Sides::isStanding) > 1) {
            return;
        }
        List<Player> survivors =
                doom.players().stream().filter(Sides::isStanding).toList();
        survivors.forEach(player -> player.extras().setPoints(player.extras().points() + 1));
        if (survivors.isEmpty()) {
            referee.endRound("");
        } else {
            doom.match().addScore(survivors.get(0).team(), 1);
            referee.endRound(survivors.get(0).side());
        }
    }
}
