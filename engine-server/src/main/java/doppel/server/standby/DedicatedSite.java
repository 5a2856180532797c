package doppel.server.standby;

import doppel.common.link.Link;
import doppel.common.migration.Dialer;
import doppel.common.wire.Migration;
import doppel.server.host.OpenRoom;
import doppel.server.host.Server;
import java.util.function.Consumer;

/** A dedicated server as a standby's site. Its ports are open from the start, and it outlasts any one room. */
public record DedicatedSite(Server server, Migration.Volunteer offer, DemoPlan demos, Consumer<OpenRoom> onHosting)
        implements StandbyHost.Site {
    @Override
    public Migration.Volunteer open(Migration.Ask ask) {
        return offer;
    }

    @Override
    public boolean isDedicated() {
        return true;
    }

    @Override
    public void hosts(OpenRoom room) {
        onHosting.accept(room);
    }

    /** Nobody plays here. */
    @Override
    public Link connect() {
        return Dialer.nowhere();
    }

    @Override
    public void close() {}
}
