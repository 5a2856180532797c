package doppel.server.doom.modes;

import doppel.server.doom.plugin.GameMode;
import doppel.server.doom.plugin.LiveMatch;
import doppel.server.doom.plugin.LivePlayer;
import java.util.List;

/** Rounds, each won by the last player or team with a life left. */
final class LastStanding implements GameMode {
    @Override
    public boolean needsOpponent(LiveMatch match) {
        return true;
    }

    /** A round is for those who are there as it starts. */
    @Override
    public boolean admits(LiveMatch match, LivePlayer player) {
        return match.isWarmingUp() || match.tic() <= 1;
    }

    @Override
    public void tic(LiveMatch match) {
        if (!match.isLive()) {
            return;
        }
        List<LivePlayer> survivors =
                match.players().stream().filter(player -> !player.isOut()).toList();
        if (survivors.isEmpty()) {
            match.endRound("");
        } else if (survivors.stream().map(LivePlayer::side).distinct().count() == 1) {
            survivors.forEach(player -> player.addPoints(1));
            match.addPoints(survivors.get(0).team(), 1);
            match.endRound(survivors.get(0).side());
        }
    }
}
