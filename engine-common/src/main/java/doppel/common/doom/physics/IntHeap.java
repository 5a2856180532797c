package doppel.common.doom.physics;

import java.util.Arrays;

/** Numbers that are not negative, by rank, least first. Ties break by number, so the order owes nothing to history. */
public final class IntHeap {
    /** Each is a rank above a number. */
    private long[] entries = new long[32];

    private int size;

    public boolean isEmpty() {
        return size == 0;
    }

    public void clear() {
        size = 0;
    }

    public void add(int number, int rank) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        long entry = (long) rank << Integer.SIZE | number;
        int hole = size++;
        for (; hole > 0 && entries[(hole - 1) / 2] > entry; hole = (hole - 1) / 2) {
            entries[hole] = entries[(hole - 1) / 2];
        }
        entries[hole] = entry;
    }

    /** The rank of the number that {@link #take} will give. */
    int leastRank() {
        return (int) (entries[0] >> Integer.SIZE);
    }

    public int take() {
        int least = (int) entries[0];
        long last = entries[--size];
        int hole = 0;
        for (int child = 1; child < size; child = 2 * hole + 1) {
            int lesser = child + 1 < size && entries[child + 1] < entries[child] ? child + 1 : child;
            if (entries[lesser] >= last) {
                break;
            }
            entries[hole] = entries[lesser];
            hole = lesser;
        }
        entries[hole] = last;
        return least;
    }
}
