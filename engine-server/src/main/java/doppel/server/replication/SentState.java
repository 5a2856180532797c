package doppel.server.replication;

import doppel.common.wire.FrameWriter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What one client has been sent. TCP loses nothing, so the frame of the last sending says it all. */
final class SentState {
    /** Where the client's player is, if they are anywhere. */
    boolean placed;

    int x;
    int y;

    final HiddenRows hidden;
    final PerceivedEvents events = new PerceivedEvents();

    /** The cell that the last frame had no room to finish, and the frame in which it was begun. */
    @Nullable
    GridCell unfinished;

    int unfinishedAt;

    /** Whether the last frame had no room for all that is near. */
    boolean crowded;

    /** Counts rankings, so that far cells can take turns in them. */
    int turn;

    private final int baselineFrame;
    private int frame;
    private int[] sentAt = {};
    private int[] cellCleanAt = {};
    private int[] cellWaitingSince = {};

    SentState(int baselineFrame, HiddenRows hidden) {
        this.hidden = hidden;
        this.baselineFrame = baselineFrame;
    }

    /** Takes up the index's present frame, with room for its new rows and cells. */
    void cover(ChangeIndex changes) {
        frame = changes.frame();
        if (sentAt.length < changes.rows().size()) {
            sentAt = grown(sentAt, changes.rows().size(), baselineFrame);
        }
        if (cellCleanAt.length < changes.grid().cells().size()) {
            cellCleanAt = grown(cellCleanAt, changes.grid().cells().size(), baselineFrame);
            cellWaitingSince = grown(cellWaitingSince, changes.grid().cells().size(), 0);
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
    void send(ChangedRow row, FrameWriter out) {
        if (hidden.has(row.table, row.slot)) {
            hidden.update(row.table, row.slot, out);
        } else {
            row.shared.write(knownAt(row.id), out.operation(row.table));
        }
        sent(row);
    }

    void sent(ChangedRow row) {
        sentAt[row.id] = frame;
    }

    /** The client has every change that the cell had up to this frame. */
    int cleanAt(GridCell cell) {
        return cellCleanAt[cell.id];
    }

    /** For how many frames a cell has held something unsent, counting from the first time that this is asked. */
    int waitedFrames(GridCell cell) {
        if (cellWaitingSince[cell.id] == 0) {
            cellWaitingSince[cell.id] = frame;
        }
        return frame - cellWaitingSince[cell.id];
    }

    void setClean(GridCell cell, int asOf) {
        cellCleanAt[cell.id] = asOf;
        cellWaitingSince[cell.id] = asOf < frame && cell.changedAt > asOf ? asOf + 1 : 0;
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
