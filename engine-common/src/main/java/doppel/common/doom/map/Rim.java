package doppel.common.doom.map;

/** A leaf's corners, each with what lies along and across the edge that leaves it. */
final class Rim {
    private static final int STRIDE = 4;

    private final int[] values;

    Rim(int corners) {
        values = new int[corners * STRIDE];
    }

    void set(int corner, int x, int y, int neighbour, int line) {
        int at = corner * STRIDE;
        values[at] = x;
        values[at + 1] = y;
        values[at + 2] = neighbour;
        values[at + 3] = line;
    }

    int size() {
        return values.length / STRIDE;
    }

    int x(int corner) {
        return values[corner * STRIDE];
    }

    int y(int corner) {
        return values[corner * STRIDE + 1];
    }

    int neighbour(int edge) {
        return values[edge * STRIDE + 2];
    }

    int line(int edge) {
        return values[edge * STRIDE + 3];
    }
}
