package doppel.client.doom.hud;

import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Player.Score;
import java.util.ArrayList;
import java.util.List;

/** The players in order of merit: by frags or kills, with spectators and the absent last. */
final class Standings {
    private final List<Player> order = new ArrayList<>();

    /** The list is reused by the next call. */
    List<Player> of(DoomWorld doom) {
        Score merit = doom.match().has(ModeTrait.FRAGS) ? Score.FRAGS : Score.KILLS;
        order.clear();
        for (int slot = 0; slot < doom.players().slots(); slot++) {
            if (doom.players().has(slot)) {
                insert(doom.players().get(slot), merit);
            }
        }
        return order;
    }

    /** An insertion sort, because the library's allocates and this runs every frame. */
    private void insert(Player player, Score merit) {
        int place = order.size();
        while (place > 0 && outranks(player, order.get(place - 1), merit)) {
            place--;
        }
        order.add(place, player);
    }

    private static boolean outranks(Player player, Player other, Score merit) {
        if (player.isPlaying() != other.isPlaying()) {
            return player.isPlaying();
        }
        if (player.score(merit) != other.score(merit)) {
            return player.score(merit) > other.score(merit);
        }
        return player.score(Score.DEATHS) < other.score(Score.DEATHS);
    }
}
