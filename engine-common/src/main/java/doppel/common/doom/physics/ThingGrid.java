package doppel.common.doom.physics;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.map.Bounds;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.common.state.Rows;
import java.util.Arrays;

/**
 * Finds the things near a place. Each is filed under the cell of its centre, in slot order, so the order of an answer
 * depends on where things are and not on how they got there. Wide things have coarser cells of their own, so that one
 * spider does not widen every search.
 */
public final class ThingGrid {
    private static final int NARROW_RADIUS = Fixed.of(32);
    private static final int NARROW_CELL_BITS = Fixed.BITS + 6;
    private static final int WIDE_CELL_BITS = Fixed.BITS + 8;

    // Each slot has a record of these. A link is a slot plus one, and so is a cell, so that zero is none.
    private static final int X = 0;
    private static final int Y = 1;
    private static final int RADIUS = 2;
    private static final int NEXT = 3;
    private static final int CELL = 4;
    private static final int STRIDE = 5;

    private final Rows<Thing> things;
    private final Bounds bounds;
    private final Layer narrow;
    private final Layer wide;
    private int[] records = {};

    ThingGrid(Rows<Thing> things, Bounds bounds) {
        this.things = things;
        this.bounds = bounds;
        narrow = new Layer(NARROW_CELL_BITS);
        wide = new Layer(WIDE_CELL_BITS);
        // From the top down, each goes at the head of its cell.
        for (int slot = things.slots() - 1; slot >= 0; slot--) {
            update(things.get(slot));
        }
    }

    /** Call after a thing's place, radius or {@link Flags#NOBLOCKMAP} has changed, or its row has come or gone. */
    public void update(Thing thing) {
        file(thing, thing.x(), thing.y());
    }

    /** Files a thing under a place, which a prediction may choose to be other than its own. */
    void file(Thing thing, int x, int y) {
        if (!thing.exists() || thing.has(Flags.NOBLOCKMAP)) {
            remove(thing);
            return;
        }
        int at = thing.slot() * STRIDE;
        if (at >= records.length) {
            records = Arrays.copyOf(records, Math.max(at + STRIDE, records.length * 2));
        }
        int radius = thing.radius();
        Layer layer = layerFor(radius);
        int cell = layer.row(y) * layer.columns + layer.column(x);
        if (records[at + CELL] != cell + 1 || records[at + RADIUS] != radius) {
            remove(thing);
            layer.link(thing.slot(), cell, radius);
        }
        records[at + X] = x;
        records[at + Y] = y;
    }

    public void remove(Thing thing) {
        int at = thing.slot() * STRIDE;
        if (at < records.length && records[at + CELL] != 0) {
            layerFor(records[at + RADIUS]).unlink(thing.slot());
        }
    }

    /** The x under which a thing is filed. */
    int x(Thing thing) {
        return records[thing.slot() * STRIDE + X];
    }

    int y(Thing thing) {
        return records[thing.slot() * STRIDE + Y];
    }

    /** Replaces the list's contents with the things whose boxes overlap the square that reaches this far from a point. */
    public void collect(int x, int y, int reach, ThingList found) {
        collect((long) x - reach, (long) y - reach, (long) x + reach, (long) y + reach, found);
    }

    /** The same for any box. */
    public void collect(long left, long bottom, long right, long top, ThingList found) {
        found.clear();
        narrow.collect(left, bottom, right, top, found);
        wide.collect(left, bottom, right, top, found);
    }

    Thing thing(int slot) {
        return things.get(slot);
    }

    private Layer layerFor(int radius) {
        return radius > NARROW_RADIUS ? wide : narrow;
    }

    private final class Layer {
        private final int cellBits;
        private final int left = bounds.minX();
        private final int bottom = bounds.minY();
        private final int columns;
        private final int rows;
        private final int[] heads;
        private int count;
        private int widestRadius;

        Layer(int cellBits) {
            this.cellBits = cellBits;
            columns = (int) (Math.max(0, (long) bounds.maxX() - left) >> cellBits) + 1;
            rows = (int) (Math.max(0, (long) bounds.maxY() - bottom) >> cellBits) + 1;
            heads = new int[columns * rows];
        }

        int column(long x) {
            return Math.max(0, Math.min(columns - 1, (int) ((x - left) >> cellBits)));
        }

        int row(long y) {
            return Math.max(0, Math.min(rows - 1, (int) ((y - bottom) >> cellBits)));
        }

        void link(int slot, int cell, int radius) {
            int before = linkBefore(slot, cell);
            records[slot * STRIDE + NEXT] = before == 0 ? heads[cell] : records[(before - 1) * STRIDE + NEXT];
            records[slot * STRIDE + CELL] = cell + 1;
            records[slot * STRIDE + RADIUS] = radius;
            point(before, cell, slot + 1);
            widestRadius = Math.max(widestRadius, radius);
            count++;
        }

        void unlink(int slot) {
            int cell = records[slot * STRIDE + CELL] - 1;
            point(linkBefore(slot, cell), cell, records[slot * STRIDE + NEXT]);
            records[slot * STRIDE + CELL] = 0;
            count--;
        }

        /** The link to the last thing in a cell whose slot is lower. */
        private int linkBefore(int slot, int cell) {
            int before = 0;
            for (int link = heads[cell]; link != 0 && link <= slot; link = records[(link - 1) * STRIDE + NEXT]) {
                before = link;
            }
            return before;
        }

        private void point(int before, int cell, int link) {
            if (before == 0) {
                heads[cell] = link;
            } else {
                records[(before - 1) * STRIDE + NEXT] = link;
            }
        }

        void collect(long minX, long minY, long maxX, long maxY, ThingList found) {
            if (count == 0) {
                return;
            }
            int firstColumn = column(minX - widestRadius);
            int lastColumn = column(maxX + widestRadius);
            int lastRow = row(maxY + widestRadius);
            for (int row = row(minY - widestRadius); row <= lastRow; row++) {
                for (int column = firstColumn; column <= lastColumn; column++) {
                    int link = heads[row * columns + column];
                    while (link != 0) {
                        int at = (link - 1) * STRIDE;
                        long x = records[at + X];
                        long y = records[at + Y];
                        int radius = records[at + RADIUS];
                        if (x + radius > minX && x - radius < maxX && y + radius > minY && y - radius < maxY) {
                            found.add(things.get(link - 1));
                        }
                        link = records[at + NEXT];
                    }
                }
            }
        }
    }
}
