package doppel.common.migration;

import doppel.common.Internal;
import doppel.common.link.Link;
import doppel.common.wire.Migration;

/** Opens a link to a host or a standby, without waiting. A certificate that does not match the pin ends the link. */
@Internal
public interface Dialer {
    Link dial(Migration.Contact contact);
}
