package doppel.client.doom.launch;

/**
 * How a game is opened to others.
 *
 * @param bind the address to listen on; empty for all
 * @param port 0 takes a free one
 * @param password empty for none
 * @param bots how many bots join
 * @param lobby the URL of a lobby to be listed at; empty for none
 * @param migration whether the game may outlive this host
 */
public record ListenSettings(
        String bind, int port, int maxPlayers, String password, int bots, String lobby, boolean migration) {}
