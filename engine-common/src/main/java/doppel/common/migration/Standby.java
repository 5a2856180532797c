package doppel.common.migration;

import doppel.common.Internal;
import doppel.common.link.Link;

/** A client's means to take a game over. {@code GameHost.standby} makes one, and {@code GameGuest.offerToHost} takes it. */
public interface Standby {
    /** @param toHost the client's link, whose local address the successor listens on */
    @Internal
    Successor beside(Link toHost);
}
