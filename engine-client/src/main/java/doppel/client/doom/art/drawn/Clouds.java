package doppel.client.doom.art.drawn;

import doppel.client.doom.art.drawn.Words.Pair;

/** Smooth noise of up to three octaves that tiles with a sheet. It is mostly between -1 and 1. */
final class Clouds {
    private final Octave[] octaves;

    /** The size is that of the largest features, in pixels. */
    Clouds(Sheet sheet, Pair size, int seed) {
        int largest = Math.max(size.x(), size.y());
        octaves = new Octave[largest >= 4 ? 3 : largest >= 2 ? 2 : 1];
        for (int i = 0; i < octaves.length; i++) {
            octaves[i] = new Octave(sheet, size, 1 << i, seed);
        }
    }

    float at(float x, float y) {
        float sum = 0;
        for (Octave octave : octaves) {
            sum += octave.at(x, y);
        }
        return sum;
    }

    /** Random values on a lattice, with one more column and row that repeat the first. */
    private static final class Octave {
        private final int columns;
        private final int rows;
        private final float columnsPerPixel;
        private final float rowsPerPixel;
        private final float[] values;

        Octave(Sheet sheet, Pair size, int frequency, int seed) {
            columns = Math.max(1, sheet.width() * frequency / size.x());
            rows = Math.max(1, sheet.height() * frequency / size.y());
            columnsPerPixel = (float) columns / sheet.width();
            rowsPerPixel = (float) rows / sheet.height();
            values = new float[(columns + 1) * (rows + 1)];
            for (int row = 0; row <= rows; row++) {
                for (int column = 0; column <= columns; column++) {
                    values[row * (columns + 1) + column] =
                            ValueNoise.at(column % columns, row % rows, seed) / frequency;
                }
            }
        }

        /** Takes places up to a sheet before the first pixel. */
        float at(float x, float y) {
            float across = x * columnsPerPixel + columns;
            float down = y * rowsPerPixel + rows;
            int column = (int) across;
            int row = (int) down;
            int above = row % rows * (columns + 1) + column % columns;
            int below = above + columns + 1;
            return ValueNoise.ease(
                    ValueNoise.ease(values[above], values[above + 1], across - column),
                    ValueNoise.ease(values[below], values[below + 1], across - column),
                    down - row);
        }
    }
}
