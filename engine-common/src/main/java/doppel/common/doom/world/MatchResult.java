package doppel.common.doom.world;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a match ended.
 *
 * @param winner a player's name or a team's label; null for a draw, and in a campaign
 * @param players those who played in it, also if they left before its end
 */
public record MatchResult(String map, String mode, @Nullable String winner, List<String> players) {
    /** Empty while the map is played, and if it was left during the warm-up. */
    public static Optional<MatchResult> of(DoomWorld doom) {
        Match match = doom.match();
        String winner = match.winner().isEmpty() ? null : match.winner();
        return match.isPlaying() || match.isWarmingUp()
                ? Optional.empty()
                : Optional.of(new MatchResult(match.map(), match.mode().label(), winner, match.played()));
    }
}
