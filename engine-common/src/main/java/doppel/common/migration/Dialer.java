package doppel.common.migration;

import doppel.common.Internal;
import doppel.common.link.Address;
import doppel.common.link.Link;
import doppel.common.socket.Network;
import doppel.common.socket.ServerTrust;
import doppel.common.wire.Migration;

/** Opens a link to a host or a standby, without waiting. A certificate that does not match the pin ends the link. */
@Internal
public interface Dialer {
    Link dial(Migration.Contact contact);

    /** Dials over real sockets. */
    static Dialer over(Network network) {
        return contact ->
                network.connect(new Address(contact.host(), contact.port()), ServerTrust.pinned(contact.pin()));
    }
}
