package doppel.common.migration;

import doppel.common.link.Link;
import doppel.common.wire.Migration;

/** Opens a link to a host or a standby, without waiting. A certificate that does not match the pin ends the link. */
public interface Dialer {
    Link dial(Migration.Contact contact);
}
