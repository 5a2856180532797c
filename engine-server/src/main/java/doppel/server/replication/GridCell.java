package doppel.server.replication;

import org.jspecify.annotations.Nullable;

/** A square of the map and the changed rows in it, newest first, so that a client reads only what is new to it. */
final class GridCell {
    final int id;
    final int column;
    final int row;
    final CellRows listing = new CellRows();
    int changedAt;

    @Nullable
    ChangedRow newest;

    GridCell(int id, int column, int row) {
        this.id = id;
        this.column = column;
        this.row = row;
    }

    /** Takes a row that has just changed, from wherever it was. */
    void take(ChangedRow row, int frame) {
        changedAt = frame;
        if (row.newer != null) {
            row.newer.older = row.older;
        } else if (row.cell != null) {
            row.cell.newest = row.older;
        }
        if (row.older != null) {
            row.older.newer = row.newer;
        }
        row.cell = this;
        row.newer = null;
        row.older = newest;
        if (newest != null) {
            newest.newer = row;
        }
        newest = row;
    }
}
