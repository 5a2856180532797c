package doppel.server.doom.modes;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;

/** Co-op with lives. When all are out, the map starts again. */
final class Survival extends Coop {
    /** Those who come later wait for the next start. */
    private static final int JOIN_TICS = 30 * Definitions.TICS_PER_SECOND;

    private final Referee referee;

    Survival(DoomWorld doom, Referee referee) {
        super(doom);
        this.referee = referee;
    }

    /** One who comes back to their own body goes on with the lives that they had. */
    @Override
    public boolean admits(Player player) {
        boolean returns = player.body() != null && !player.isSpectator();
        boolean inTime = doom.match().isWarmingUp() || doom.match().playedTics() < JOIN_TICS;
        return returns || (inTime && player.livesLeft() > 0);
    }

    @Override
    public void tic() {
        if (doom.match().isLive()
                && Sides.count(doom, Sides::isStanding) == 0
                && doom.players().stream().anyMatch(player -> player.isPlaying() || player.isQueued())) {
            referee.endRound("");
        }
    }
}
