package doppel.common.migration;

import doppel.common.link.Link;
import doppel.common.socket.Network;

/** Makes the {@link Successor} of a client that is willing to host. */
public interface Standby {
    /** @param toHost the client's link, whose local address the successor listens on */
    Successor beside(Network network, Link toHost);
}
