package doppel.server.replication;

import doppel.common.wire.FrameWriter;
import java.util.Arrays;

/** What one client has been sent. TCP loses nothing, so the frame of the last sending says it all. */
final class SentState {
    /** Where the client's player is, if they are anywhere. */
    boolean placed;

    int x;
    int y;

    final HiddenRows hidden;
    final PerceivedEvents events = new PerceivedEvents();

    private final int baselineFrame;
    private int[] sentAt = {};
    private int[] cellCleanAt = {};
    private int[] cellWaitingSince = {};

    SentState(int baselineFrame, HiddenRows hidden) {
        this.hidden = hidden;
        this.baselineFrame = baselineFrame;
    }

    /** Makes room for the index's new rows and cells. */
    void cover(ChangeIndex changes) {
        if (sentAt.length < changes.rows().size()) {
            sentAt = grown(sentAt, changes.rows().size(), baselineFrame);
        }
        if (cellCleanAt.length < changes.cells().size()) {
            cellCleanAt = grown(cellCleanAt, changes.cells().size(), baselineFrame);
            cellWaitingSince = grown(cellWaitingSince, changes.cells().size(), 0);
        }
    }

    private static int[] grown(int[] array, int needed, int fill) {
        int[] longer = Arrays.copyOf(array, needed + needed / 4 + 8);
        Arrays.fill(longer, array.length, longer.length, fill);
        return longer;
    }

    int knownAt(int rowId) {
        return sentAt[rowId];
    }

    /** Writes what brings the client up to date on a row that it does not own. */
    void send(ChangedRow row, FrameWriter out, int frame) {
        if (hidden.has(row.table, row.slot)) {
            hidden.update(row.table, row.slot, out);
        } else {
            out.operation(row.table).raw(row.shared.since(knownAt(row.id)));
        }
        sent(row, frame);
    }

    void sent(ChangedRow row, int frame) {
        sentAt[row.id] = frame;
    }

    /** The client has every change that the cell had up to this frame. */
    int cleanAt(GridCell cell) {
        return cellCleanAt[cell.id];
    }

    /** The frame since which the cell has held something unsent, taking it to be now if none is noted. */
    int waitingSince(GridCell cell, int frame) {
        if (cellWaitingSince[cell.id] == 0) {
            cellWaitingSince[cell.id] = frame;
        }
        return cellWaitingSince[cell.id];
    }

    void setClean(GridCell cell, int frame) {
        cellCleanAt[cell.id] = frame;
        cellWaitingSince[cell.id] = 0;
    }

    void setWaitingSince(GridCell cell, int frame) {
        cellWaitingSince[cell.id] = frame;
    }

    /** About how many frames the oldest unsent change has waited. It looks at every row, so it is not for each frame. */
    int oldestWait(ChangeIndex changes) {
        cover(changes);
        int oldest = changes.frame() + 1;
        for (ChangedRow row : changes.rows()) {
            if (row.cell != null) {
                int since = Math.max(row.shared.owedSince(knownAt(row.id)), cellWaitingSince[row.cell.id]);
                oldest = Math.min(oldest, since);
            }
        }
        return changes.frame() + 1 - oldest;
    }
}
