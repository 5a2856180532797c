package doppel.common.lobby;

import doppel.common.link.Address;
import java.util.Optional;

/**
 * The ways into a server that are open now.
 *
 * @param game where it takes players over TCP
 * @param lan whether it answers searches of the local network
 * @param listed empty unless a lobby has its rooms at this moment
 */
public record Entrances(
        Optional<Address> game, Optional<Address> http, boolean tls, boolean lan, Optional<Listed> listed) {
    /**
     * @param port the one that the lobby tells players to try
     * @param takesBrowsers whether the lobby has the browser client, and can relay it to this server
     */
    public record Listed(LobbyUrl lobby, int port, boolean takesBrowsers) {}
}
