package doppel.server.replication;

import doppel.common.wire.FrameWriter;
import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * A few rows of one kind in one square of the map. Clients rank and take whole cells, so the work for each follows what it
 * is sent, and not what there is.
 */
final class GridCell {
    /** Keeps a cell well within a frame. A crowded square has several. */
    private static final int CAPACITY = 16;

    /** What a cell holds, which decides how much it matters. */
    enum Kind {
        /** Rows with no position, such as sectors. */
        PLACELESS,
        /** Rows on a trajectory, which come near with no further word. */
        GLIDING,
        OWNED,
        PLAIN,
        /** Empty slots. Whoever saw their last rows hears of that from the cells that those left. */
        VACANT
    }

    /** A row has vanished from here, which matters to those who last heard of it between these frames. */
    private record Departure(
            ChangedRow row,
            int id,
            int placedAt,
            int goneAt,
            @Nullable Departure earlier) {}

    final int id;
    final Kind kind;
    final int column;
    final int row;
    int changedAt;

    /** Those of this square and kind that have room. Rows go into the first. */
    private final Deque<GridCell> vacancies;

    private ChangedRow[] rows = new ChangedRow[2];

    /** Beside each row its id and its last change, so that clients read the rows only that they are sent. */
    private int[] ids = new int[2];

    private int[] changes = new int[2];
    private int size;

    /** The latest departures, newest first, and those of the period before. */
    private @Nullable Departure departures;

    private @Nullable Departure olderDepartures;
    private int departuresSince;

    GridCell(int id, Kind kind, int column, int row, Deque<GridCell> vacancies) {
        this.id = id;
        this.kind = kind;
        this.column = column;
        this.row = row;
        this.vacancies = vacancies;
        vacancies.add(this);
    }

    /** Takes a row that has just changed, from wherever it was. */
    void take(ChangedRow changed, int frame) {
        if (changed.cell != this) {
            admit(changed);
        }
        changedAt = frame;
        changes[changed.placeInCell] = frame;
    }

    private void admit(ChangedRow changed) {
        if (changed.cell != null) {
            changed.cell.release(changed);
        }
        if (size == rows.length) {
            rows = Arrays.copyOf(rows, 2 * size);
            ids = Arrays.copyOf(ids, 2 * size);
            changes = Arrays.copyOf(changes, 2 * size);
        }
        changed.cell = this;
        changed.placeInCell = size;
        ids[size] = changed.id;
        rows[size++] = changed;
        if (size == CAPACITY) {
            vacancies.remove();
        }
    }

    private void release(ChangedRow leaving) {
        if (size == CAPACITY) {
            vacancies.add(this);
        }
        ChangedRow last = rows[--size];
        rows[leaving.placeInCell] = last;
        ids[leaving.placeInCell] = ids[size];
        changes[leaving.placeInCell] = changes[size];
        last.placeInCell = leaving.placeInCell;
    }

    /** Notes for at least so many frames that a row was removed from here, or leapt away. */
    void depart(ChangedRow gone, int frame, int keptFrames) {
        if (frame - departuresSince > keptFrames) {
            olderDepartures = departures;
            departures = null;
            departuresSince = frame;
        }
        departures = new Departure(gone, gone.id, gone.placedAt, frame, departures);
        changedAt = frame;
    }

    /**
     * Writes what a client lacks of this cell, until the frame holds so many bytes, and says whether that was all.
     *
     * @param asOf rows that it was sent in this frame or later are left, so that a cell which is cut short gets finished
     */
    boolean send(SentState client, int asOf, FrameWriter frame, int limitBytes) {
        if (!send(departures, client, frame, limitBytes) || !send(olderDepartures, client, frame, limitBytes)) {
            return false;
        }
        for (int index = 0; index < size; index++) {
            if (client.knownAt(ids[index]) < Math.min(asOf, changes[index])) {
                if (frame.size() >= limitBytes) {
                    return false;
                }
                client.send(rows[index], frame);
            }
        }
        return true;
    }

    private boolean send(@Nullable Departure newest, SentState client, FrameWriter frame, int limitBytes) {
        int cleanAt = client.cleanAt(this);
        for (Departure next = newest; next != null && next.goneAt > cleanAt; next = next.earlier) {
            int knownAt = client.knownAt(next.id);
            if (knownAt >= next.placedAt && knownAt < next.goneAt) {
                if (frame.size() >= limitBytes) {
                    return false;
                }
                client.send(next.row, frame);
            }
        }
        return true;
    }
}
