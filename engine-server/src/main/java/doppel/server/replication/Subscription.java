package doppel.server.replication;

import doppel.common.state.Audience;
import doppel.common.state.Layout;
import doppel.common.state.Moment;
import doppel.common.state.Seat;
import doppel.common.wire.FrameWriter;
import doppel.server.game.Fog;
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

    private final PublishedWorld publication;
    private final ChangeIndex changes;
    private final int seat;
    private final SentState sentState;
    private final FrameWriter frame;
    private final StaleSweep sweep = new StaleSweep();
    private boolean first = true;

    Subscription(PublishedWorld publication, int seat, Moment baseline, RowSet leftOut) {
        this.publication = publication;
        this.changes = publication.changes;
        this.seat = seat;
        this.sentState = new SentState(baseline.frame(), new HiddenRows(publication, seat, leftOut));
        this.frame = new FrameWriter(baseline);
    }

    /** @param fog null to show everything */
    void askFog(@Nullable Fog fog, Seat viewer, int lagTics) {
        if (fog == null) {
            sentState.hidden.showAll();
            sentState.events.showAll();
        } else {
            sentState.hidden.ask(fog, viewer, lagTics);
            sentState.events.ask(fog, viewer, publication.outbox);
        }
    }

    /** The next frame, or null if it would say nothing and the last was recent. */
    byte @Nullable [] nextFrame(Moment now, Queue<byte[]> reliableEvents, int budgetBytes) {
        int budget = budgetBytes - HEADER_BYTES;
        sentState.cover(changes);
        sentState.hidden.write(sentState, frame);
        writeOwnRows();
        int own = frame.size();
        int share = Math.max(1, budget / SHARE);
        writeReliable(reliableEvents, own + 2 * share);
        publication.outbox.writePassing(sentState, changes.grid().near, frame, own + share);
        int limit = Math.max(budget, frame.size() + share);
        sweep.fill(changes, sentState, frame, limit);
        publication.priority.fill(changes, sentState, frame, limit);
        Moment last = frame.last();
        boolean due = first
                || now.paused() != last.paused()
                || (now.frame() - last.frame()) * QUIET_RATE
                        >= changes.world().schema().ticsPerSecond();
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
        List<ChangedRow> owned = changes.ownedBy(seat);
        sentState.placed = false;
        for (int index = 0; index < owned.size(); index++) {
            ChangedRow row = owned.get(index);
            if (row.owner != seat) {
                continue;
            }
            int knownAt = sentState.knownAt(row.id);
            // The baseline is shared with others, so it had no owner's fields.
            if (first) {
                row.owned().writeWhole(frame.operation(row.table));
                sentState.sent(row);
            } else if (row.owned().changedAt > knownAt) {
                row.owned().write(knownAt, frame.operation(row.table));
                sentState.sent(row);
            }
            Layout.Position position = row.table.layout().position();
            // A place that only its owner is told is a camera, which goes before their body.
            if (position != null && (!sentState.placed || position.x().audience() == Audience.OWNER)) {
                sentState.placed = true;
                sentState.x = row.table.current(row.slot, position.x());
                sentState.y = row.table.current(row.slot, position.y());
            }
        }
    }

    SentState sentState() {
        return sentState;
    }

    int oldestWaitFrames() {
        return sentState.oldestWait(changes);
    }
}
