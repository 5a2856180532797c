package doppel.server.doom.modes;

import doppel.server.doom.plugin.GameMode;
import doppel.server.doom.plugin.LiveMatch;
import doppel.server.doom.plugin.LivePlayer;

/** Deathmatch for two. The rest queue, and the winner stays. */
final class Duel implements GameMode {
    @Override
    public boolean needsOpponent(LiveMatch match) {
        return true;
    }

    @Override
    public boolean admits(LiveMatch match, LivePlayer player) {
        return match.isWarmingUp()
                && match.players().stream()
                                .filter(other -> !other.equals(player))
                                .count()
                        < 2;
    }

    @Override
    public boolean staysOn(LiveMatch match, LivePlayer player) {
        return player.side().equals(match.winner());
    }
}
