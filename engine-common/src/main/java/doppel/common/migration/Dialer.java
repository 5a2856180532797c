package doppel.common.migration;

import doppel.common.Internal;
import doppel.common.link.Address;
import doppel.common.link.Link;
import doppel.common.link.LocalLink;
import doppel.common.lobby.LobbyUrl;
import doppel.common.socket.Network;
import doppel.common.socket.ServerTrust;
import doppel.common.wire.Migration;
import java.util.Optional;

/** Opens a link to a host or a standby, without waiting. A certificate that does not match the pin ends the link. */
@Internal
public interface Dialer {
    /** Goes through the lobby if the contact has an id there, and else to its address. */
    Link dial(Migration.Contact contact);

    /** Dials over real sockets. */
    static Dialer over(Network network, Optional<LobbyUrl> lobby) {
        return contact -> {
            ServerTrust trust = ServerTrust.pinned(contact.pin());
            if (!contact.relay().isEmpty()) {
                return lobby.map(url -> url.relay(network, contact.relay(), trust))
                        .orElseGet(Dialer::nowhere);
            }
            return contact.host().isEmpty()
                    ? nowhere()
                    : network.connect(new Address(contact.host(), contact.port()), trust);
        };
    }

    /** A link that has ended already. */
    static Link nowhere() {
        LocalLink.Pair ends = LocalLink.remotePair(() -> 0);
        ends.server().close();
        return ends.client();
    }
}
