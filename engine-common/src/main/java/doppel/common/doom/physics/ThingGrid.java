package doppel.common.doom.physics;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.map.Bounds;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.common.state.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the things near a place. Each is filed under the cell of its centre, in slot order, so the order of an answer
 * depends on where things are and not on how they got there. Wider things have coarser cells of their own, so that one
 * spider does not widen every search.
 */
public final class ThingGrid {
    /** Each layer's cells are twice the size of the last's, and take things up to a cell wide. The last takes all. */
    private static final int LAYERS = 3;

    private static final int FINEST_CELL_BITS = Fixed.BITS + 6;

    // Each slot has a record of these. A link is where a record starts, and the record at zero is nobody's.
    private static final int X = 0;
    private static final int Y = 1;
    private static final int RADIUS = 2;
    private static final int NEXT = 3;
    private static final int STRIDE_BITS = 2;

    private static final int NO_CELL = -1;

    private final Bounds bounds;
    private final Layer[] layers = new Layer[LAYERS];
    private int[] records = {};
    private int[] cells = {};
    private Thing[] views = {};
    private List<Thing> gathered = new ArrayList<>();
    private final Predicate<Thing> gatherer = this::gather;

    ThingGrid(Rows<Thing> things, Bounds bounds) {
        this.bounds = bounds;
        Arrays.setAll(layers, layer -> new Layer(FINEST_CELL_BITS + layer));
        reserve(things.slots());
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
        int slot = thing.slot();
        if (slot >= cells.length) {
            reserve(2 * slot + 1);
        }
        int link = linkTo(slot);
        int radius = thing.radius();
        Layer layer = layerFor(radius);
        int cell = layer.row(y) * layer.columns + layer.column(x);
        if (cells[slot] != cell || records[link + RADIUS] != radius) {
            remove(thing);
            layer.insert(link, cell, radius);
            cells[slot] = cell;
            views[slot] = thing;
        }
        records[link + X] = x;
        records[link + Y] = y;
    }

    public void remove(Thing thing) {
        int slot = thing.slot();
        if (slot < cells.length && cells[slot] != NO_CELL) {
            layerFor(records[linkTo(slot) + RADIUS]).delete(linkTo(slot), cells[slot]);
            cells[slot] = NO_CELL;
        }
    }

    /** Replaces the list's contents with the things whose boxes overlap the square that reaches this far from a point. */
    public void collect(int x, int y, int reach, List<Thing> found) {
        collect((long) x - reach, (long) y - reach, (long) x + reach, (long) y + reach, found);
    }

    /** The same for any box. */
    public void collect(long left, long bottom, long right, long top, List<Thing> found) {
        found.clear();
        gathered = found;
        find(left, bottom, right, top, gatherer);
    }

    /** Takes every thing that a search offers, and so never ends it. */
    private boolean gather(Thing thing) {
        return !gathered.add(thing);
    }

    /** The first thing that overlaps a box and passes a test, which must leave the grid as it is. */
    @Nullable
    Thing find(long left, long bottom, long right, long top, Predicate<Thing> wanted) {
        for (Layer layer : layers) {
            Thing thing = layer.count == 0 ? null : layer.find(left, bottom, right, top, wanted);
            if (thing != null) {
                return thing;
            }
        }
        return null;
    }

    /** The x under which a thing is filed. */
    int x(Thing thing) {
        return records[linkTo(thing.slot()) + X];
    }

    int y(Thing thing) {
        return records[linkTo(thing.slot()) + Y];
    }

    /** The thing that is filed with this slot. */
    Thing thing(int slot) {
        return views[slot];
    }

    private static int linkTo(int slot) {
        return (slot + 1) << STRIDE_BITS;
    }

    private void reserve(int slots) {
        int known = cells.length;
        cells = Arrays.copyOf(cells, slots);
        Arrays.fill(cells, known, slots, NO_CELL);
        views = Arrays.copyOf(views, slots);
        records = Arrays.copyOf(records, linkTo(slots));
    }

    private Layer layerFor(int radius) {
        int layer = 0;
        while (layer < LAYERS - 1 && radius > 1 << (FINEST_CELL_BITS + layer - 1)) {
            layer++;
        }
        return layers[layer];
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

        void insert(int link, int cell, int radius) {
            int before = before(link, cell);
            records[link + NEXT] = before == 0 ? heads[cell] : records[before + NEXT];
            records[link + RADIUS] = radius;
            point(before, cell, link);
            widestRadius = Math.max(widestRadius, radius);
            count++;
        }

        void delete(int link, int cell) {
            point(before(link, cell), cell, records[link + NEXT]);
            count--;
        }

        /** The last link in a cell that is lower than this one. */
        private int before(int link, int cell) {
            int before = 0;
            for (int at = heads[cell]; at != 0 && at < link; at = records[at + NEXT]) {
                before = at;
            }
            return before;
        }

        private void point(int before, int cell, int link) {
            if (before == 0) {
                heads[cell] = link;
            } else {
                records[before + NEXT] = link;
            }
        }

        @Nullable
        Thing find(long minX, long minY, long maxX, long maxY, Predicate<Thing> wanted) {
            int[] all = records;
            int firstColumn = column(minX - widestRadius);
            int span = column(maxX + widestRadius) - firstColumn;
            int lastRow = row(maxY + widestRadius);
            for (int row = row(minY - widestRadius); row <= lastRow; row++) {
                int first = row * columns + firstColumn;
                for (int cell = first; cell <= first + span; cell++) {
                    for (int at = heads[cell]; at != 0; at = all[at + NEXT]) {
                        long x = all[at + X];
                        long y = all[at + Y];
                        long radius = all[at + RADIUS];
                        // All four margins are negative where the boxes overlap. One test mispredicts less than four.
                        if (((minX - x - radius) & (x - radius - maxX) & (minY - y - radius) & (y - radius - maxY))
                                < 0) {
                            Thing thing = views[(at >> STRIDE_BITS) - 1];
                            if (wanted.test(thing)) {
                                return thing;
                            }
                        }
                    }
                }
            }
            return null;
        }
    }
}
