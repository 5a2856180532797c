package doppel.client.doom.launch;

/**
 * A server to join.
 *
 * @param address HOST or HOST:PORT, as the player typed it
 * @param password empty for none
 */
public record JoinRequest(String address, String playerName, String password, boolean spectate) {}
