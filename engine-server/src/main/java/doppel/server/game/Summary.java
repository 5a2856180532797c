package doppel.server.game;

import java.util.Map;

/**
 * What listings and {@code status} say of a running game.
 *
 * @param counts the game's own figures by name, such as {@code monsters}
 */
public record Summary(String map, String mode, Map<String, Integer> counts) {}
