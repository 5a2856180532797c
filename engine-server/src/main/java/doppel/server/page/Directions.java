package doppel.server.page;

import doppel.common.link.Address;
import doppel.common.lobby.Entrances;
import doppel.common.socket.IpAddresses;

/**
 * How to join, as {@code join.json} tells the page.
 *
 * @param game the one that Doppel's own client plays
 * @param browser whether {@code join} runs that client
 * @param port for players, at the page's own host; 0 if there is none
 * @param lan whether the local network resolves the rooms' codes
 * @param lobby the lobby that does; empty for none
 */
public record Directions(String game, boolean browser, int port, boolean lan, String lobby) {
    /** A visitor from afar comes through the router, which may forward another port. */
    static Directions to(Entrances open, String visitor) {
        boolean near = IpAddresses.parse(visitor)
                .filter(address -> address.isLoopbackAddress() || address.isSiteLocalAddress())
                .isPresent();
        return new Directions(
                ClientPages.GAME,
                ClientPages.areBuilt(),
                open.listed()
                        .filter(listed -> !near)
                        .map(Entrances.Listed::port)
                        .or(() -> open.game().map(Address::port))
                        .orElse(0),
                open.lan(),
                open.listed().map(listed -> listed.lobby().toString()).orElse(""));
    }
}
