package doppel.server.replication;

import org.jspecify.annotations.Nullable;

/** A square of the map and the changed elements in it, newest first, so that a client reads only what is new to it. */
final class Cell {
    final int id;
    final int column;
    final int row;
    final Listing listing = new Listing();
    int changedAt;

    @Nullable
    Element newest;

    Cell(int id, int column, int row) {
        this.id = id;
        this.column = column;
        this.row = row;
    }

    /** Takes an element that has just changed, from wherever it was. */
    void take(Element element, int frame) {
        changedAt = frame;
        if (element.newer != null) {
            element.newer.older = element.older;
        } else if (element.cell != null) {
            element.cell.newest = element.older;
        }
        if (element.older != null) {
            element.older.newer = element.newer;
        }
        element.cell = this;
        element.newer = null;
        element.older = newest;
        if (newest != null) {
            newest.newer = element;
        }
        newest = element;
    }
}
