package doppel.client.doom.hud;

import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Player.Score;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The players in order of merit: by team, by points, and by frags or kills. Then come the queue, spectators and the absent. */
final class Standings {
    private static final Comparator<Player> BY_FRAGS = by(Score.FRAGS);
    private static final Comparator<Player> BY_KILLS = by(Score.KILLS);

    private final List<Player> order = new ArrayList<>();

    /** The list is reused by the next call. */
    List<Player> of(DoomWorld doom) {
        order.clear();
        for (int slot = 0; slot < doom.players().slots(); slot++) {
            if (doom.players().has(slot)) {
                order.add(doom.players().get(slot));
            }
        }
        order.sort(doom.match().has(ModeTrait.FRAGS) ? BY_FRAGS : BY_KILLS);
        return order;
    }

    private static Comparator<Player> by(Score merit) {
        return Comparator.comparing(Player::isPlaying)
                .thenComparing(Player::isQueued)
                .thenComparingInt(player -> -player.extras().ticket())
                .thenComparingInt(player -> player.match().score(player.team()))
                .thenComparingInt(player -> -player.team().ordinal())
                .thenComparingInt(player -> player.extras().points())
                .thenComparingInt(player -> player.score(merit))
                .reversed()
                .thenComparingInt(player -> player.score(Score.DEATHS));
    }
}
