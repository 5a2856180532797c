package doppel.server.replication;

import doppel.common.state.Reference;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A cell's rows, newest first, with what ranking needs of each side by side in one array. It is made at most once a
 * frame and only as far as is asked, so that hundreds of clients read memory in order instead of following pointers.
 */
final class CellRows {
    private static final int ID = 0;
    private static final int CHANGED_AT = 1;
    private static final int CHANGED_BEFORE = 2;
    private static final int X = 3;
    private static final int Y = 4;
    private static final int OWNED = 5;
    private static final int BYTES = 6;
    private static final int WIDTH = 7;

    private int size;
    private int[] values = {};
    private @Nullable ChangedRow next;
    private int frame = -1;

    /** Lists at least the rows that changed after a frame, and returns how many are listed. */
    int extend(GridCell cell, int now, int changedAfter) {
        if (frame != now) {
            frame = now;
            next = cell.newest;
            size = 0;
        }
        for (; next != null && next.shared.changedAt > changedAfter; next = next.older) {
            int at = size * WIDTH;
            if (at == values.length) {
                values = Arrays.copyOf(values, 2 * at + 8 * WIDTH);
            }
            values[at + ID] = next.id;
            values[at + CHANGED_AT] = next.shared.changedAt;
            values[at + CHANGED_BEFORE] = next.shared.changedBefore();
            values[at + X] = next.x;
            values[at + Y] = next.y;
            values[at + OWNED] = next.owner;
            values[at + BYTES] = next.shared.typicalBytes();
            size++;
        }
        return size;
    }

    int id(int index) {
        return values[index * WIDTH + ID];
    }

    int changedAt(int index) {
        return values[index * WIDTH + CHANGED_AT];
    }

    /**
     * When a row first changed after a frame. Only its last two changes are remembered, so for a client who has
     * missed more this is the later of that frame and {@code atEarliest}.
     */
    int firstChangeAfter(int index, int knownAt, int atEarliest) {
        int before = values[index * WIDTH + CHANGED_BEFORE];
        return knownAt >= before ? changedAt(index) : Math.min(before, Math.max(knownAt + 1, atEarliest));
    }

    int x(int index) {
        return values[index * WIDTH + X];
    }

    int y(int index) {
        return values[index * WIDTH + Y];
    }

    boolean isOwned(int index) {
        return values[index * WIDTH + OWNED] != Reference.NONE;
    }

    int typicalBytes(int index) {
        return values[index * WIDTH + BYTES];
    }
}
