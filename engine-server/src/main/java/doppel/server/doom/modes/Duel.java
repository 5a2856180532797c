package doppel.server.doom.modes;

import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;

/** Deathmatch for two. The rest queue, and the winner stays. */
final class Duel extends Deathmatch {
    Duel(DoomWorld doom) {
        super(doom);
    }

    @Override
    public boolean needsOpponent() {
        return true;
    }

    @Override
    public boolean admits(Player player) {
        return doom.match().isWarmingUp()
                && doom.players().stream()
                                .filter(other -> other != player && other.holdsPlace())
                                .count()
                        < 2;
    }

    @Override
    public boolean staysOn(Player player) {
        return player.side().equals(doom.match().winner());
    }
}
