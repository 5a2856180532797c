package doppel.server.replication;

import doppel.common.wire.FrameWriter;
import java.util.Arrays;

/** What one client has been sent. TCP loses nothing, so the frame of the last sending says it all. */
final class Knowledge {
    /** Where the client's player is, if they are anywhere. */
    boolean placed;

    int x;
    int y;

    private final int baselineFrame;
    private int[] sentAt = {};
    private int[] cellCleanAt = {};
    private int[] cellWaitingSince = {};

    Knowledge(int baselineFrame) {
        this.baselineFrame = baselineFrame;
    }

    /** Makes room for the ledger's new elements and cells. */
    void cover(Ledger ledger) {
        if (sentAt.length < ledger.elements().size()) {
            sentAt = grown(sentAt, ledger.elements().size(), baselineFrame);
        }
        if (cellCleanAt.length < ledger.cells().size()) {
            cellCleanAt = grown(cellCleanAt, ledger.cells().size(), baselineFrame);
            cellWaitingSince = grown(cellWaitingSince, ledger.cells().size(), 0);
        }
    }

    private static int[] grown(int[] array, int needed, int fill) {
        int[] longer = Arrays.copyOf(array, needed + needed / 4 + 8);
        Arrays.fill(longer, array.length, longer.length, fill);
        return longer;
    }

    int knownAt(int elementId) {
        return sentAt[elementId];
    }

    /** Writes what brings the client up to date on an element that it does not own. */
    void send(Element element, FrameWriter out, int frame) {
        out.operation(element.table).raw(element.shared.since(knownAt(element.id)));
        sent(element, frame);
    }

    void sent(Element element, int frame) {
        sentAt[element.id] = frame;
    }

    /** The client has every change that the cell had up to this frame. */
    int cleanAt(Cell cell) {
        return cellCleanAt[cell.id];
    }

    /** The frame since which the cell has held something unsent, taking it to be now if none is noted. */
    int waitingSince(Cell cell, int frame) {
        if (cellWaitingSince[cell.id] == 0) {
            cellWaitingSince[cell.id] = frame;
        }
        return cellWaitingSince[cell.id];
    }

    void setClean(Cell cell, int frame) {
        cellCleanAt[cell.id] = frame;
        cellWaitingSince[cell.id] = 0;
    }

    void setWaitingSince(Cell cell, int frame) {
        cellWaitingSince[cell.id] = frame;
    }

    /** About how many frames the oldest unsent change has waited. It looks at every element, so it is not for each frame. */
    int oldestWait(Ledger ledger) {
        cover(ledger);
        int oldest = ledger.frame() + 1;
        for (Element element : ledger.elements()) {
            if (element.cell != null) {
                int since = Math.max(element.shared.owedSince(knownAt(element.id)), cellWaitingSince[element.cell.id]);
                oldest = Math.min(oldest, since);
            }
        }
        return ledger.frame() + 1 - oldest;
    }
}
