package doppel.server.host;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.game.Setting;
import doppel.common.link.Link;
import doppel.common.migration.ReplicaCopy;
import doppel.common.state.Schema;
import doppel.common.text.PlainText;
import doppel.common.wire.BulkReceiver;
import doppel.common.wire.Migration;
import doppel.common.wire.Packet;
import doppel.common.wire.SchemaMatch;
import doppel.server.admission.Bans;
import doppel.server.admission.Refusal;
import doppel.server.admission.Request;
import doppel.server.game.Game;
import doppel.server.room.Room;
import doppel.server.succession.RoomPolicy;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Answers {@link Migration.Return}: takes a room's game back from a standby that has hosted it in the meantime.
 *
 * @param games opens the game with other files than the room's
 */
public record ReturnHandler(Server server, Function<Setting, Game> games) {
    private static final Logger LOG = LoggerFactory.getLogger(ReturnHandler.class);
    private static final int LOGGED_BANS = 10;
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(20);

    private record Unpacked(Game game, ReplicaCopy copy) {}

    public Request open(Migration.Return request, Link link) {
        Room room = server.room(request.room()).orElseThrow(() -> Refusal.noSuchRoom(request.room()));
        requireTicket(room, request);
        link.admit();
        link.send(Migration.Ask.PRIVATE.encode());
        link.flush();
        return new Receipt(room, request, link);
    }

    private static void requireTicket(Room room, Migration.Return request) {
        if (!room.migration().honours(request.ticket())) {
            throw Refusal.denied("you did not get this game from this server");
        }
    }

    private void repeat(Room room, RoomPolicy before, RoomPolicy after) {
        room.migration().repeatChanges(before, after);
        try {
            before.bansBeyond(after)
                    .forEach(line -> server.bans().lift(Bans.Ban.parse(line).value()));
            after.bansBeyond(before).forEach(line -> server.bans().add(Bans.Ban.parse(line)));
        } catch (DoppelException e) {
            LOG.warn("the standby's bans could not be taken over: {}", e.getMessage());
        }
    }

    private static void logBans(List<String> bans) {
        for (String line : bans.subList(0, Math.min(bans.size(), LOGGED_BANS))) {
            LOG.warn(
                    "the player who hosted made a ban, which holds here only if you add it to bans.txt: {}",
                    PlainText.line(line, Limits.CHAT_CHARACTERS));
        }
    }

    private final class Receipt implements Request {
        private final Room room;
        private final Migration.Return request;
        private final Link link;
        private final long sinceNanos = server.nanos();
        private final BulkReceiver bulk = new BulkReceiver(Limits.BULK_BYTES);
        private @Nullable Schema sent;
        private Runnable repeatChanges = () -> {};
        private @Nullable CompletableFuture<Unpacked> unpacked;

        Receipt(Room room, Migration.Return request, Link link) {
            this.room = room;
            this.request = request;
            this.link = link;
        }

        @Override
        public boolean advance(long nanos) {
            for (Link.Arrival arrival = link.poll(); arrival != null && unpacked == null; arrival = link.poll()) {
                bulk.take(Packet.decode(arrival.packet())).ifPresent(this::take);
            }
            // By then the sender has given up, and plays on.
            if (nanos - sinceNanos > PATIENCE_NANOS) {
                throw Refusal.denied("the game took too long to come");
            }
            if (unpacked == null || !unpacked.isDone()) {
                return false;
            }
            // The room may have loaded another game since.
            requireTicket(room, request);
            ReplicaCopy copy = unpacked.join().copy();
            room.migration().takeBack(unpacked.join().game(), copy);
            repeatChanges.run();
            Request.finish(link, new Migration.Held(copy.frame()));
            return true;
        }

        private void take(Packet packet) {
            Game present = room.game();
            Schema theirs = sent;
            if (packet instanceof Packet.Welcome welcome) {
                if (!SchemaMatch.holdsWhole(welcome.schema(), present.schema())) {
                    throw Refusal.denied("your game has state that this server's release lacks");
                }
                sent = welcome.schema();
            } else if (packet instanceof Migration.PolicyChange change) {
                RoomPolicy before = RoomPolicy.decode(change.before());
                RoomPolicy after = RoomPolicy.decode(change.after());
                repeatChanges = room.migration().isAdminTicket(request.ticket())
                        ? () -> repeat(room, before, after)
                        : () -> logBans(after.bansBeyond(before));
            } else if (packet instanceof Migration.ReplicaStart start && theirs != null) {
                unpacked = CompletableFuture.supplyAsync(
                        () -> new Unpacked(
                                start.setting().content().equals(present.content())
                                        ? present
                                        : games.apply(start.setting()),
                                ReplicaCopy.of(start, theirs, present.schema())),
                        server.worker());
            }
        }

        @Override
        public boolean isUnderway() {
            return true;
        }
    }
}
