package doppel.common.doom.map;

import doppel.common.math.Fixed;
import org.jspecify.annotations.Nullable;

/**
 * The lines that touch each square of the map, in rising order. Walk a cell with {@code for (int i = start(cell); i <
 * end(cell); i++) line(i)}. A line is in every cell that it touches, so a walk over several cells meets it again.
 */
public final class LineGrid {
    private static final int SMALLEST_CELL_BITS = Fixed.BITS + 7;
    private static final int MARGIN = Fixed.of(8);
    private static final long SPARE_ENTRIES = 1 << 20;
    private static final long ENTRIES_PER_LINE = 8;

    private final int cellBits;
    private final int originX;
    private final int originY;
    private final int columns;
    private final int rows;
    private final int[] starts;
    private final int[] lines;

    LineGrid(Outline outline, Bounds bounds) {
        cellBits = cellBitsFor(outline);
        originX = Fixed.saturate((long) bounds.minX() - MARGIN);
        originY = Fixed.saturate((long) bounds.minY() - MARGIN);
        columns = (int) (((long) bounds.maxX() - originX) >> cellBits) + 1;
        rows = (int) (((long) bounds.maxY() - originY) >> cellBits) + 1;
        starts = new int[columns * rows + 1];
        for (int line = 0; line < outline.lineCount(); line++) {
            enter(outline, line, null);
        }
        for (int cell = 1; cell < starts.length; cell++) {
            starts[cell] += starts[cell - 1];
        }
        lines = new int[starts[starts.length - 1]];
        for (int line = outline.lineCount() - 1; line >= 0; line--) {
            enter(outline, line, lines);
        }
    }

    /** Doom's 128 units, unless the lines are so many and so long that the grid would outgrow the map. */
    private static int cellBitsFor(Outline outline) {
        long span = 0;
        for (int line = 0; line < outline.lineCount(); line++) {
            span += Math.abs((long) outline.get(line, Outline.X2) - outline.get(line, Outline.X1));
            span += Math.abs((long) outline.get(line, Outline.Y2) - outline.get(line, Outline.Y1));
        }
        int bits = SMALLEST_CELL_BITS;
        while (span >> bits > SPARE_ENTRIES + ENTRIES_PER_LINE * outline.lineCount()) {
            bits++;
        }
        return bits;
    }

    /** Counts the line in its cells, or with somewhere to put it, fills them from their ends. */
    private void enter(Outline outline, int line, int @Nullable [] into) {
        int x1 = outline.get(line, Outline.X1);
        int y1 = outline.get(line, Outline.Y1);
        int x2 = outline.get(line, Outline.X2);
        int y2 = outline.get(line, Outline.Y2);
        int lowY = Math.min(y1, y2);
        int highY = Math.max(y1, y2);
        double slope = y1 == y2 ? 0 : ((double) x2 - x1) / ((double) y2 - y1);
        for (int row = row(lowY); row <= row(highY); row++) {
            long bottom = originY + ((long) row << cellBits);
            double enters = x1 + slope * (Math.max(bottom, lowY) - y1);
            double leaves = y1 == y2 ? x2 : x1 + slope * (Math.min(bottom + (1L << cellBits), highY) - y1);
            int last = column((long) Math.ceil(Math.max(enters, leaves)));
            for (int column = column((long) Math.floor(Math.min(enters, leaves))); column <= last; column++) {
                if (into == null) {
                    starts[cell(column, row)]++;
                } else {
                    into[--starts[cell(column, row)]] = line;
                }
            }
        }
    }

    /** A cell's side is {@code 1L << cellBits()} in fixed point. */
    public int cellBits() {
        return cellBits;
    }

    public int originX() {
        return originX;
    }

    public int originY() {
        return originY;
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    /** The nearest column, for a position off the grid. */
    public int column(long x) {
        return (int) Math.max(0, Math.min(columns - 1, (x - originX) >> cellBits));
    }

    /** The nearest row, for a position off the grid. */
    public int row(long y) {
        return (int) Math.max(0, Math.min(rows - 1, (y - originY) >> cellBits));
    }

    public int cell(int column, int row) {
        return row * columns + column;
    }

    public int start(int cell) {
        return starts[cell];
    }

    public int end(int cell) {
        return starts[cell + 1];
    }

    public int line(int index) {
        return lines[index];
    }

    boolean covers(int x, int y) {
        return x >= originX
                && y >= originY
                && ((long) x - originX) >> cellBits < columns
                && ((long) y - originY) >> cellBits < rows;
    }

    Bounds bounds(int cell) {
        long left = originX + ((long) (cell % columns) << cellBits);
        long bottom = originY + ((long) (cell / columns) << cellBits);
        long last = (1L << cellBits) - 1;
        return new Bounds((int) left, (int) bottom, Fixed.saturate(left + last), Fixed.saturate(bottom + last));
    }
}
