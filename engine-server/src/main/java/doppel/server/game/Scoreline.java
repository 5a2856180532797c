package doppel.server.game;

import java.util.Map;

/**
 * How a match stands, for {@code status}.
 *
 * @param phase such as {@code warm-up}; empty for a game that has none
 * @param round 0 before the match has started, then from 1. A new world past round 1 goes on with the same match
 * @param teams each team's score
 * @param players each player's score, by name
 */
public record Scoreline(String phase, int round, Map<String, Integer> teams, Map<String, Integer> players) {
    public static final Scoreline NONE = new Scoreline("", 1, Map.of(), Map.of());
}
