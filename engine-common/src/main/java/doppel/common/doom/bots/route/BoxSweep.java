package doppel.common.doom.bots.route;

import doppel.common.doom.map.Geometry;
import doppel.common.doom.map.LineGrid;
import doppel.common.math.Fixed;
import java.util.Arrays;
import java.util.BitSet;

/** Slides an upright square a short way, and lists the lines that it touches in the order in which it meets them. */
final class BoxSweep {
    /** A player's radius, with a little to spare. */
    static final double BODY = 17;

    /** Just under a player's radius, for a line that the square starts on: one can always walk along a wall. */
    static final double SNUG = 15.5;

    private static final double NEVER = Double.POSITIVE_INFINITY;
    private static final double ORDER_STEPS = 1 << 20;

    private final Geometry geometry;
    private final IntList nearby = new IntList();
    private final BitSet gathered = new BitSet();

    /** Each contact, under the time at which it begins, so that they sort by it. */
    private long[] contacts = new long[16];

    private int count;
    private int tests;
    private double entry;
    private double exit;

    BoxSweep(Geometry geometry) {
        this.geometry = geometry;
    }

    /** Chooses the lines that later slides are tested against: those near a square. Returns whether there are any. */
    boolean gather(double x, double y, double reach) {
        for (int index = 0; index < nearby.size(); index++) {
            gathered.clear(nearby.get(index));
        }
        nearby.clear();
        LineGrid grid = geometry.grid();
        for (int row = grid.row(Point.toFixed(y - reach)); row <= grid.row(Point.toFixed(y + reach)); row++) {
            int last = grid.column(Point.toFixed(x + reach));
            for (int column = grid.column(Point.toFixed(x - reach)); column <= last; column++) {
                int cell = grid.cell(column, row);
                for (int index = grid.start(cell); index < grid.end(cell); index++) {
                    int line = grid.line(index);
                    if (!gathered.get(line) && meets(line, x, y, 0, 0, reach) == 0) {
                        gathered.set(line);
                        nearby.add(line);
                    }
                }
            }
        }
        return nearby.size() > 0;
    }

    /** Gathers and slides. */
    boolean between(Point from, Point to, double radius) {
        double span = Math.max(Math.abs(to.x() - from.x()), Math.abs(to.y() - from.y()));
        gather((from.x() + to.x()) / 2, (from.y() + to.y()) / 2, span / 2 + radius + 1);
        return slide(from.x(), from.y(), to.x() - from.x(), to.y() - from.y(), radius);
    }

    /** Returns false, with the list unfinished, if a one-sided line is in the way. */
    boolean slide(double x, double y, double dx, double dy, double radius) {
        count = 0;
        for (int index = 0; index < nearby.size(); index++) {
            int line = nearby.get(index);
            double time = meets(line, x, y, dx, dy, radius);
            if (time == 0 && radius > SNUG && (dx != 0 || dy != 0)) {
                time = meets(line, x, y, dx, dy, SNUG);
            }
            if (time == NEVER) {
                continue;
            }
            if (geometry.backSector(line) == Geometry.NONE) {
                return false;
            }
            int flags = (time == 0 ? LineContact.RESTING : 0)
                    | (meets(line, x, y, dx, dy, 0) == NEVER ? 0 : LineContact.CROSSED)
                    | (isBehind(line, x, y) ? LineContact.FROM_BACK : 0);
            if (count == contacts.length) {
                contacts = Arrays.copyOf(contacts, 2 * count);
            }
            contacts[count++] = (long) Math.ceil(time * ORDER_STEPS) << Integer.SIZE | LineContact.of(line, flags);
        }
        Arrays.sort(contacts, 0, count);
        return true;
    }

    /** How many times a box has been tested against a line: a measure of the work done. */
    int tests() {
        return tests;
    }

    int count() {
        return count;
    }

    int contact(int index) {
        return (int) contacts[index];
    }

    private boolean isBehind(int line, double x, double y) {
        double x1 = Fixed.toDouble(geometry.x1(line));
        double y1 = Fixed.toDouble(geometry.y1(line));
        return (y - y1) * (Fixed.toDouble(geometry.x2(line)) - x1)
                >= (x - x1) * (Fixed.toDouble(geometry.y2(line)) - y1);
    }

    /** The fraction of the move at which the square first overlaps a line along both axes and along the line's normal. */
    private double meets(int line, double x, double y, double dx, double dy, double radius) {
        tests++;
        double x1 = Fixed.toDouble(geometry.x1(line)) - x;
        double y1 = Fixed.toDouble(geometry.y1(line)) - y;
        double x2 = Fixed.toDouble(geometry.x2(line)) - x;
        double y2 = Fixed.toDouble(geometry.y2(line)) - y;
        double normalX = y2 - y1;
        double normalY = x1 - x2;
        double offset = x1 * normalX + y1 * normalY;
        double extent = radius * (Math.abs(normalX) + Math.abs(normalY));
        entry = 0;
        exit = 1;
        boolean overlaps = narrow(dx, Math.min(x1, x2) - radius, Math.max(x1, x2) + radius)
                && narrow(dy, Math.min(y1, y2) - radius, Math.max(y1, y2) + radius)
                && narrow(dx * normalX + dy * normalY, offset - extent, offset + extent);
        return overlaps ? entry : NEVER;
    }

    /** Keeps only the times at which a motion from zero is within a range. */
    private boolean narrow(double speed, double low, double high) {
        if (speed == 0) {
            return low <= 0 && high >= 0;
        }
        entry = Math.max(entry, (speed > 0 ? low : high) / speed);
        exit = Math.min(exit, (speed > 0 ? high : low) / speed);
        return entry <= exit + 1e-9;
    }
}
