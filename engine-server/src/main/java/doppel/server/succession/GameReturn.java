package doppel.server.succession;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.link.Link;
import doppel.common.text.PlainText;
import doppel.common.wire.BulkSender;
import doppel.common.wire.Migration;
import doppel.common.wire.Packet;
import doppel.server.replication.Replica;
import doppel.server.running.RunningGame;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Brings a game back to its primary. The world stands still while it is on its way, so that nothing is lost. */
final class GameReturn implements AutoCloseable {
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(15);

    final Migration.Contact primary;

    private final RunningGame running;
    private final Executor worker;
    private final Link link;
    private final long sinceNanos;
    private final BulkSender lane = new BulkSender(0);
    private @Nullable CompletableFuture<BulkSender.Load> packing;
    private boolean sending;

    GameReturn(
            Migration.Contact primary,
            Link link,
            Migration.Return request,
            RunningGame running,
            Executor worker,
            long nanos) {
        this.primary = primary;
        this.link = link;
        this.running = running;
        this.worker = worker;
        this.sinceNanos = nanos;
        link.send(request.encode());
    }

    /** Whether the primary has agreed, and the world has been copied. */
    boolean isSending() {
        return sending;
    }

    /**
     * Says whether the primary has the game now.
     *
     * @throws DoppelException if it never will
     */
    boolean update(Supplier<Migration.PolicyChange> changes, long nanos) {
        Link.Arrival arrival = link.poll();
        Packet packet = arrival == null ? null : Packet.decode(arrival.packet());
        if (packet instanceof Migration.Held && sending) {
            return true;
        } else if (packet instanceof Migration.Ask && !sending) {
            sending = true;
            link.send(new Packet.Welcome(running.game().schema()).encode());
            lane.add(BulkSender.Load.of(changes.get()));
            packing =
                    Replica.whole(running.world(), running.setting(), running.moment(true), running.progress(), worker);
        } else if (packet instanceof Packet.Goodbye goodbye) {
            throw new DoppelException(PlainText.line(goodbye.reason(), Limits.CHAT_CHARACTERS));
        } else if (link.ended() != null || nanos - sinceNanos > PATIENCE_NANOS) {
            throw new DoppelException(Objects.requireNonNullElse(link.ended(), "it has not answered in time"));
        }
        if (packing != null && packing.isDone()) {
            lane.add(packing.join());
            packing = null;
        }
        link.sendBulk(lane);
        return false;
    }

    @Override
    public void close() {
        link.close();
    }
}
