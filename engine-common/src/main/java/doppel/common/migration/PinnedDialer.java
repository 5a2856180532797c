package doppel.common.migration;

import doppel.common.Internal;
import doppel.common.link.Address;
import doppel.common.link.Link;
import doppel.common.socket.Network;
import doppel.common.socket.ServerTrust;
import doppel.common.wire.Migration;

/** Dials over real sockets, and speaks only to a contact that has the certificate announced for it. */
@Internal
public record PinnedDialer(Network network) implements Dialer {
    @Override
    public Link dial(Migration.Contact contact) {
        return network.connect(new Address(contact.host(), contact.port()), ServerTrust.pinned(contact.pin()));
    }
}
