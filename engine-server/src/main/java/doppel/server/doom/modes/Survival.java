package doppel.server.doom.modes;

import doppel.server.doom.plugin.GameMode;
import doppel.server.doom.plugin.LiveMatch;
import doppel.server.doom.plugin.LivePlayer;
import java.util.List;

/** Co-op with lives. When all are out, the map starts again. */
final class Survival implements GameMode {
    /** Those who come later wait for the next start. */
    private static final int JOIN_TICS = 30 * LiveMatch.TICS_PER_SECOND;

    /** One who comes back to their own body goes on with the lives that they had. */
    @Override
    public boolean admits(LiveMatch match, LivePlayer player) {
        boolean returns = player.position().isPresent() && !player.isSpectator();
        boolean inTime = match.isWarmingUp() || match.tic() < JOIN_TICS;
        return returns || (inTime && player.lives() > 0);
    }

    @Override
    public void tic(LiveMatch match) {
        List<LivePlayer> players = match.players();
        if (players.stream().allMatch(LivePlayer::isOut)
                && (players.stream().anyMatch(LivePlayer::isConnected)
                        || !match.queue().isEmpty())) {
            match.endRound("");
        }
    }
}
