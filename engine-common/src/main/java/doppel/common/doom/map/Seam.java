package doppel.common.doom.map;

import doppel.common.math.Fixed;
import java.util.Arrays;

/**
 * A cut through the map, with every point at which a leaf or a wall on either side of it starts or ends. All of them
 * take their corners from here, which is what closes the cracks. Mark every point, then seal, then read.
 */
final class Seam {
    private final boolean alongX;

    /** Each is the position along the seam's main axis and then across it, so that sorting puts them in order. */
    private long[] points = new long[4];

    private int count;

    /** For each gap between two points and each way of travel: the leaf on the right, and the line that it sees. */
    private int[] gaps = {};

    Seam(Divider divider) {
        alongX = Math.abs(divider.dx) >= Math.abs(divider.dy);
    }

    void mark(double x, double y) {
        if (count == points.length) {
            points = Arrays.copyOf(points, count * 2);
        }
        points[count++] = key(x, y);
    }

    void seal() {
        Arrays.sort(points, 0, count);
        int distinct = 0;
        for (int i = 0; i < count; i++) {
            if (distinct == 0 || points[i] != points[distinct - 1]) {
                points[distinct++] = points[i];
            }
        }
        count = distinct;
        gaps = new int[count * 4];
        Arrays.fill(gaps, Geometry.NONE);
    }

    int indexOf(double x, double y) {
        return Arrays.binarySearch(points, 0, count, key(x, y));
    }

    int x(int index) {
        return (int) (alongX ? points[index] >> 32 : points[index]);
    }

    int y(int index) {
        return (int) (alongX ? points[index] : points[index] >> 32);
    }

    /** The leaf on the right of the way from a point to the one before or after it. */
    int leaf(int from, int to) {
        return gaps[slot(from, to)];
    }

    void setLeaf(int from, int to, int leaf) {
        gaps[slot(from, to)] = leaf;
    }

    int line(int from, int to) {
        return gaps[slot(from, to) + 1];
    }

    void setLine(int from, int to, int line) {
        gaps[slot(from, to) + 1] = line;
    }

    private static int slot(int from, int to) {
        return from < to ? from * 4 : to * 4 + 2;
    }

    private long key(double x, double y) {
        long along = Fixed.saturate(Math.round(alongX ? x : y));
        int across = Fixed.saturate(Math.round(alongX ? y : x));
        return along << 32 | Integer.toUnsignedLong(across);
    }
}
