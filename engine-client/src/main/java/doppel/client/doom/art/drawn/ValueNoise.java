package doppel.client.doom.art.drawn;

/** Repeatable randomness, from -1 to 1. */
final class ValueNoise {
    private ValueNoise() {}

    static float at(int x, int y, int z) {
        int hash = x * 0x27d4eb2d + y * 0x165667b1 + z * 0x9e3779b9 + 0x7f4a7c15;
        hash = (hash ^ hash >>> 15) * 0x85ebca6b;
        hash = (hash ^ hash >>> 13) * 0xc2b2ae35;
        return (hash ^ hash >>> 16) / (float) Integer.MAX_VALUE;
    }

    /** Smooth between whole coordinates, and repeating after so many columns and rows. */
    static float tiling(float x, float y, int columns, int rows, int seed) {
        int column = (int) Math.floor(x);
        int row = (int) Math.floor(y);
        int left = Math.floorMod(column, columns);
        int top = Math.floorMod(row, rows);
        int right = left + 1 == columns ? 0 : left + 1;
        int bottom = top + 1 == rows ? 0 : top + 1;
        return ease(
                ease(at(left, top, seed), at(right, top, seed), x - column),
                ease(at(left, bottom, seed), at(right, bottom, seed), x - column),
                y - row);
    }

    static float smooth(float x, float y, float z) {
        int layer = (int) Math.floor(z);
        return ease(tiling(x, y, 64, 64, layer), tiling(x, y, 64, 64, layer + 1), z - layer);
    }

    static float ease(float from, float to, float part) {
        return from + (to - from) * part * part * (3 - 2 * part);
    }
}
