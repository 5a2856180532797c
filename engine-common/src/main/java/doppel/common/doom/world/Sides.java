package doppel.common.doom.world;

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

    /** Whether one of them has the score that wins. */
    public static boolean isAtLimit(DoomWorld doom) {
        int limit = doom.match().has(ModeTrait.RIVALS) || doom.match().hasPoints()
                ? doom.match().scoreLimit()
                : 0;
        for (int slot = 0; limit > 0 && slot < doom.players().slots(); slot++) {
            Player player = doom.players().get(slot);
            if (player.holdsPlace() && player.sideScore() >= limit) {
                return true;
            }
        }
        return false;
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
