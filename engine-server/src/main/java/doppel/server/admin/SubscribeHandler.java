package doppel.server.admin;

import doppel.common.identity.PlayerKey;
import doppel.common.link.Link;
import doppel.common.wire.Tv;
import doppel.server.admission.Refusal;
import doppel.server.admission.Request;
import doppel.server.host.Server;
import doppel.server.room.Room;
import java.util.List;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Answers {@link Tv.Subscribe}. The stream has every player's own fields and no fog, so it is for an admin's key alone,
 * or for one that the game's last host had let in.
 *
 * @param admins is asked, on the worker, whether a public key is an admin's
 */
public record SubscribeHandler(Server server, Predicate<String> admins) {
    private static final Logger LOG = LoggerFactory.getLogger(SubscribeHandler.class);

    public Request open(Tv.Subscribe request, Link link) {
        List<String> known =
                server.room(request.room()).map(room -> room.tv().keys()).orElse(List.of());
        AdminCheck check = new AdminCheck(request.asOrder(), link, admins.or(known::contains), server.worker());
        return nanos -> {
            if (!check.hasPassed()) {
                return false;
            }
            Room room = server.room(request.room()).orElseThrow(() -> Refusal.noSuchRoom(request.room()));
            room.tv().add(link, PlayerKey.text(request.publicKey()), nanos);
            LOG.info(
                    "the relay at {} watches room {}",
                    link.peer(),
                    room.settings().name());
            return true;
        };
    }
}
