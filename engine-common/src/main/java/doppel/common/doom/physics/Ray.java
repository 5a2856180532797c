package doppel.common.doom.physics;

import doppel.common.doom.map.LineGrid;
import doppel.common.doom.world.Line;

/** A straight path from one point to another, and a walk over the cells of the line grid that it passes through. */
public final class Ray {
    /** What {@link #crossing} gives for a line that the path misses. */
    static final double MISS = Double.POSITIVE_INFINITY;

    private final LineGrid grid;
    private int x;
    private int y;
    private double dx;
    private double dy;
    private int column;
    private int row;
    private int lastColumn;
    private int lastRow;
    private double entered;

    public Ray(LineGrid grid) {
        this.grid = grid;
    }

    /** Sets the path, and stands in its first cell. */
    public void aim(int fromX, int fromY, long toX, long toY) {
        x = fromX;
        y = fromY;
        dx = (double) (toX - fromX);
        dy = (double) (toY - fromY);
        column = grid.column(fromX);
        row = grid.row(fromY);
        lastColumn = grid.column(toX);
        lastRow = grid.row(toY);
        entered = 0;
    }

    public int cell() {
        return grid.cell(column, row);
    }

    /** How far along the path, from 0 to 1, this cell begins. */
    double entered() {
        return entered;
    }

    /** Steps to the next cell, unless this is the last. */
    public boolean advance() {
        if (column == lastColumn && row == lastRow) {
            return false;
        }
        double nextColumn = column == lastColumn ? MISS : border(grid.originX(), column, x, dx);
        double nextRow = row == lastRow ? MISS : border(grid.originY(), row, y, dy);
        // Through a corner, go by way of the cell that owns the corner: a line may end exactly there.
        if (nextColumn < nextRow || (nextColumn == nextRow && dx > 0)) {
            column += dx > 0 ? 1 : -1;
            entered = nextColumn;
        } else {
            row += dy > 0 ? 1 : -1;
            entered = nextRow;
        }
        return true;
    }

    private double border(int origin, int index, int from, double span) {
        long edge = origin + ((long) (span > 0 ? index + 1 : index) << grid.cellBits());
        return (double) (edge - from) / span;
    }

    /**
     * How far along the path, from 0 to 1, it crosses a line. An end that lies exactly on the path counts as to its
     * right, so nothing slips between two lines that share it.
     */
    double crossing(Line line) {
        return crossing(line.x1(), line.y1(), line.x2(), line.y2());
    }

    double crossing(long x1, long y1, long x2, long y2) {
        if (isLeft(x1, y1) == isLeft(x2, y2)) {
            return MISS;
        }
        double spanX = (double) (x2 - x1);
        double spanY = (double) (y2 - y1);
        double fraction = ((double) (x1 - x) * spanY - (double) (y1 - y) * spanX) / (dx * spanY - dy * spanX);
        return fraction >= 0 && fraction <= 1 ? fraction : MISS;
    }

    /** Where it crosses the diagonal of a square that lies most across its way, which is where Doom hits a thing. */
    double crossingSquare(long centreX, long centreY, int radius) {
        int tilt = (dx < 0) == (dy < 0) ? radius : -radius;
        return crossing(centreX - radius, centreY + tilt, centreX + radius, centreY - tilt);
    }

    long xAt(double fraction) {
        return x + (long) (dx * fraction);
    }

    long yAt(double fraction) {
        return y + (long) (dy * fraction);
    }

    private boolean isLeft(long pointX, long pointY) {
        return (double) (pointY - y) * dx > (double) (pointX - x) * dy;
    }
}
