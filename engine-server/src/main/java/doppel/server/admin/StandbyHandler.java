package doppel.server.admin;

import doppel.common.link.Link;
import doppel.common.wire.Service;
import doppel.server.admission.Refusal;
import doppel.server.admission.Request;
import doppel.server.host.Server;
import doppel.server.room.Room;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Answers {@link Service.StandBy}: lets the holder of an admin's key stand by for a room. As with a willing player, the
 * replica is encrypted only if the server has TLS.
 *
 * @param admins is asked, on the worker, whether a public key is an admin's
 */
public record StandbyHandler(Server server, Predicate<String> admins) {
    private static final Logger LOG = LoggerFactory.getLogger(StandbyHandler.class);

    public Request open(Service.StandBy request, Link link) {
        AdminCheck check = new AdminCheck(request.asOrder(), link, admins, server.worker());
        return nanos -> {
            if (!check.hasPassed()) {
                return false;
            }
            Room room = server.room(request.room()).orElseThrow(() -> Refusal.noSuchRoom(request.room()));
            room.migration().addDedicated(link, nanos);
            LOG.info(
                    "the server at {} offers to stand by for room {}",
                    link.peer(),
                    room.settings().name());
            return true;
        };
    }
}
