package doppel.common.doom.bots.route;

/**
 * Waypoints, and links between neighbours that no wall parts. It knows no heights: a link lists the lines that a body
 * touches along it, and {@link Terrain} judges those. So once built it never changes, and all bots on a map share one.
 */
final class Graph {
    final Waypoints waypoints;
    private final IntList firstLink = new IntList();
    private final IntList targets = new IntList();
    private final IntList firstContact = new IntList();
    private final IntList contacts = new IntList();

    Graph(Waypoints waypoints) {
        this.waypoints = waypoints;
    }

    /** A waypoint's links run up to the first of the next waypoint. */
    int firstLink(int waypoint) {
        return firstLink.get(waypoint);
    }

    int target(int link) {
        return targets.get(link);
    }

    /** A link's contacts run up to the first of the next link. */
    int firstContact(int link) {
        return firstContact.get(link);
    }

    int contact(int index) {
        return contacts.get(index);
    }

    /** Ends the last waypoint's links, and the last link's contacts. */
    void finish() {
        firstLink.add(targets.size());
        firstContact.add(contacts.size());
    }

    /** Takes every cell, row by row. */
    void linkCell(int column, int row, BoxSweep sweep) {
        int end = waypoints.first(column + 1, row);
        if (waypoints.first(column, row) < end) {
            sweep.gather(waypoints.centreX(column), waypoints.centreY(row), 2.5 * waypoints.cellSize + BoxSweep.BODY);
        }
        for (int from = waypoints.first(column, row); from < end; from++) {
            firstLink.add(targets.size());
            for (int down = -1; down <= 1; down++) {
                for (int across = -1; across <= 1; across++) {
                    int cells = waypoints.isSkipped(column + across, row + down) ? 2 : 1;
                    linkTo(from, column + cells * across, row + cells * down, sweep);
                }
            }
        }
    }

    private void linkTo(int from, int column, int row, BoxSweep sweep) {
        if (!waypoints.hasCell(column, row)) {
            return;
        }
        int x = waypoints.x(from);
        int y = waypoints.y(from);
        for (int to = waypoints.first(column, row); to < waypoints.first(column + 1, row); to++) {
            if (to != from && sweep.slide(x, y, waypoints.x(to) - x, waypoints.y(to) - y, BoxSweep.BODY)) {
                targets.add(to);
                firstContact.add(contacts.size());
                for (int index = 0; index < sweep.count(); index++) {
                    contacts.add(sweep.contact(index));
                }
            }
        }
    }
}
