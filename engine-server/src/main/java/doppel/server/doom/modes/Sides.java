package doppel.server.doom.modes;

import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Team;
import java.util.List;
import java.util.function.Predicate;

/** The sides of a match, which are its teams or else its players. */
public final class Sides {
    private Sides() {}

    /** How many sides have such a player. */
    public static int count(DoomWorld doom, Predicate<Player> counted) {
        int loners = 0;
        int teams = 0;
        for (int slot = 0; slot < doom.players().slots(); slot++) {
            Player player = doom.players().get(slot);
            if (counted.test(player) && player.team() == Team.NONE) {
                loners++;
            } else if (counted.test(player)) {
                teams |= 1 << player.team().ordinal();
            }
        }
        return loners + Integer.bitCount(teams);
    }

    /** Whether a player is in the match with a life left. */
    public static boolean isStanding(Player player) {
        return player.holdsPlace() && !player.isOut();
    }

    /** The one with the best score of those that are still there. Empty for a tie, and where players are no rivals. */
    public static String leader(DoomWorld doom) {
        List<Player> players =
                doom.players().stream().filter(Player::holdsPlace).toList();
        int best = players.stream().mapToInt(Player::sideScore).max().orElse(0);
        List<String> leaders = players.stream()
                .filter(player -> player.sideScore() == best)
                .map(Player::side)
                .distinct()
                .toList();
        return leaders.size() == 1 && doom.match().has(ModeTrait.RIVALS) ? leaders.get(0) : "";
    }
}
