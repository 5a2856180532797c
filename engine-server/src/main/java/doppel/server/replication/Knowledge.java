package doppel.server.replication;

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
        if (sentAt.length < ledger.elementCount()) {
            sentAt = grown(sentAt, ledger.elementCount(), baselineFrame);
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

    /** How many frames the oldest unsent change has waited. */
    int oldestWait(int frame) {
        return Arrays.stream(cellWaitingSince)
                .filter(since -> since != 0)
                .map(since -> frame - since + 1)
                .max()
                .orElse(0);
    }
}
