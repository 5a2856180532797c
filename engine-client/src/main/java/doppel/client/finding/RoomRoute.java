package doppel.client.finding;

import doppel.common.link.Address;
import doppel.common.link.Link;
import doppel.common.lobby.LobbyUrl;
import doppel.common.migration.Dialer;
import doppel.common.socket.Network;
import doppel.common.socket.ServerTrust;
import doppel.common.wire.Migration;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A room, and the way to its server.
 *
 * @param home stands for the server among the game's possible hosts
 * @param room empty for the server's first
 * @param lobby relays to standbys that cannot be reached directly
 */
public record RoomRoute(
        Network network, RemoteServer server, Migration.Contact home, String room, Optional<LobbyUrl> lobby) {
    /** The first room of the server at an address. */
    public static RoomRoute at(Network network, Address address, ServerTrust trust) {
        return new RoomRoute(
                network,
                new RemoteServer(() -> network.connect(address, trust)),
                new Migration.Contact(address.host(), address.port(), ""),
                "",
                Optional.empty());
    }

    /** The first room of a server that is reached by a relay or a WebSocket, and has no address to tell others. */
    static RoomRoute through(Network network, Supplier<Link> dialer) {
        return new RoomRoute(network, new RemoteServer(dialer), new Migration.Contact("", 0, ""), "", Optional.empty());
    }

    public RoomRoute inRoom(String name) {
        return new RoomRoute(network, server, home, name, lobby);
    }

    RoomRoute beside(Optional<LobbyUrl> url) {
        return new RoomRoute(network, server, home, room, url);
    }

    /** For {@link doppel.client.connection.Client#followGame}: reaches this server the way it was first reached. */
    public Dialer dialer() {
        Dialer others = Dialer.over(network, lobby);
        return contact -> contact.relay().isEmpty() && contact.isSame(home) ? server.dial() : others.dial(contact);
    }
}
