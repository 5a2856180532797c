package doppel.common.state;

import java.util.Arrays;

/** The rows of one table that were written since the last commit, each with a copy of what it held before. */
final class Journal {
    private final int width;
    private final Change change;
    private int[] slots = new int[16];
    private int[] tenants = new int[16];
    private int[] images;
    private int size;

    Journal(Table table, int width) {
        this.width = width;
        this.change = new Change(table);
        this.images = new int[slots.length * width];
    }

    void remember(int slot, int tenant, int[] cells) {
        if (size == slots.length) {
            slots = Arrays.copyOf(slots, size * 2);
            tenants = Arrays.copyOf(tenants, size * 2);
            images = Arrays.copyOf(images, size * 2 * width);
        }
        slots[size] = slot;
        tenants[size] = tenant;
        System.arraycopy(cells, slot * width, images, size * width, width);
        size++;
    }

    /** Reports the net changes, in the order of first writes. A value that was put back is no change. */
    void report(int[] cells, int[] currentTenants, Change.Listener listener) {
        for (int entry = 0; entry < size; entry++) {
            int slot = slots[entry];
            int tenant = currentTenants[slot];
            if (tenant != tenants[entry]) {
                Change.Kind kind = tenant > 0 ? Change.Kind.CREATED : Change.Kind.REMOVED;
                listener.changed(change.describe(slot, kind, tenants[entry] > 0, -1L, images, entry * width));
                continue;
            }
            long fields = 0;
            for (int field = 0; field < width; field++) {
                if (cells[slot * width + field] != images[entry * width + field]) {
                    fields |= 1L << field;
                }
            }
            if (fields != 0) {
                listener.changed(change.describe(slot, Change.Kind.UPDATED, true, fields, images, entry * width));
            }
        }
    }

    void clear(boolean[] remembered) {
        for (int entry = 0; entry < size; entry++) {
            remembered[slots[entry]] = false;
        }
        size = 0;
    }
}
