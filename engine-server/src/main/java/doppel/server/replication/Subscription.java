package doppel.server.replication;

import doppel.common.state.Layout;
import doppel.common.state.Moment;
import doppel.common.wire.FrameWriter;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** One client's frames of one world, from its baseline on. */
final class Subscription {
    /** Frames a second when there is nothing to say. */
    private static final int QUIET_RATE = 5;

    /** Events, and others' updates, are each sure of one part in so many of a frame. */
    private static final int SHARE = 3;

    /** What a frame's length, type and header usually take. */
    private static final int HEADER_BYTES = 5;

    private final Publication publication;
    private final Ledger ledger;
    private final int seat;
    private final Knowledge knowledge;
    private final FrameWriter frame;
    private final Sweep sweep = new Sweep();
    private boolean first = true;

    Subscription(Publication publication, int seat, Moment baseline) {
        this.publication = publication;
        this.ledger = publication.ledger;
        this.seat = seat;
        this.knowledge = new Knowledge(baseline.frame());
        this.frame = new FrameWriter(baseline);
    }

    /** The next frame, or null if it would say nothing and the last was recent. */
    byte @Nullable [] nextFrame(Moment now, Queue<byte[]> reliableEvents, int budgetBytes) {
        int budget = budgetBytes - HEADER_BYTES;
        knowledge.cover(ledger);
        writeOwnRows();
        int own = frame.size();
        int share = Math.max(1, budget / SHARE);
        writeReliable(reliableEvents, own + 2 * share);
        publication.outbox.writePassing(knowledge, ledger.near(), frame, own + share);
        int limit = Math.max(budget, frame.size() + share);
        sweep.fill(ledger, knowledge, frame, limit);
        publication.priority.fill(ledger, knowledge, frame, limit);
        Moment last = frame.last();
        boolean due = first
                || now.paused() != last.paused()
                || (now.frame() - last.frame()) * QUIET_RATE
                        >= ledger.world().schema().ticsPerSecond();
        first = false;
        return frame.size() > 0 || due ? frame.finish(now) : null;
    }

    /** A frame of about so many bytes of events, in which the world stands as in the last. */
    byte[] eventFrame(Queue<byte[]> reliableEvents, int bytes) {
        writeReliable(reliableEvents, bytes);
        Moment last = frame.last();
        return frame.finish(new Moment(last.frame() + 1, last.tic(), last.acknowledged(), last.paused()));
    }

    private void writeReliable(Queue<byte[]> events, int limitBytes) {
        while (!events.isEmpty() && frame.size() < limitBytes) {
            frame.event().raw(events.remove());
        }
    }

    /** These go whatever the budget, as the acknowledgement in the header is of no use without them. */
    private void writeOwnRows() {
        List<Element> owned = ledger.ownedBy(seat);
        knowledge.placed = false;
        for (int index = 0; index < owned.size(); index++) {
            Element element = owned.get(index);
            if (element.owner != seat) {
                continue;
            }
            int knownAt = knowledge.knownAt(element.id);
            // The baseline is shared with others, so it had no owner's fields.
            if (first || element.owned().changedAt > knownAt) {
                frame.operation(element.table)
                        .raw(first ? element.owned().whole() : element.owned().since(knownAt));
                knowledge.sent(element, ledger.frame());
            }
            Layout.Position position = element.table.layout().position();
            if (position != null && !knowledge.placed) {
                knowledge.placed = true;
                knowledge.x = element.table.current(element.slot, position.x());
                knowledge.y = element.table.current(element.slot, position.y());
            }
        }
    }

    Knowledge knowledge() {
        return knowledge;
    }

    int oldestWaitFrames() {
        return knowledge.oldestWait(ledger);
    }
}
