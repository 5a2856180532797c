package doppel.client.doom.art.drawn;

import doppel.client.doom.art.drawn.Words.Pair;

/** The strokes that give a surface its structure. Each tiles with the sheet. */
final class Materials {
    private final Sheet sheet;
    private final Stencil stencil;
    private int seed;

    Materials(Sheet sheet, Stencil stencil, int seed) {
        this.sheet = sheet;
        this.stencil = stencil;
        this.seed = seed * 100;
    }

    /** Unevenness whose features have that size. */
    void grain(Pair size, float amount) {
        Clouds clouds = new Clouds(sheet, size, ++seed);
        stencil.forEach((pixel, x, y) -> sheet.shade(pixel, amount * clouds.at(x, y)));
    }

    /** Bumps of that size, lit from the top left. */
    void relief(Pair size, float amount) {
        Clouds clouds = new Clouds(sheet, size, ++seed);
        stencil.forEach((pixel, x, y) -> sheet.shade(pixel, amount * (clouds.at(x + 1, y + 1) - clouds.at(x, y - 1))));
    }

    /** Narrows the stencil to blotches that cover roughly a share of it. */
    void keepPatches(Pair size, float share) {
        Clouds clouds = new Clouds(sheet, size, ++seed);
        stencil.keep((x, y) -> clouds.at(x, y) < 2 * share - 1);
    }

    void keepStripes(int period) {
        stencil.keep((x, y) -> (x + y) % period < period / 2);
    }

    /** Courses of blocks, each course shifted from the last, that differ in shade by up to {@code variety}. */
    void bricks(Pair size, int shift, float variety) {
        stencil.forEach((pixel, x, y) -> {
            int course = y / size.y();
            int along = (x + course * shift) % sheet.width();
            int inX = along % size.x();
            int inY = y % size.y();
            float own = variety * ValueNoise.at(along / size.x(), course, seed);
            if (inX == size.x() - 1 || inY == size.y() - 1) {
                sheet.shade(pixel, -0.24f);
            } else if (inX == 0 || inY == 0) {
                sheet.shade(pixel, own + 0.09f);
            } else {
                sheet.shade(pixel, inX == size.x() - 2 || inY == size.y() - 2 ? own - 0.06f : own);
            }
        });
    }

    /** Irregular stones of about that size, with joints of that depth. */
    void stones(Pair size, float depth) {
        int columns = sheet.width() / size.x();
        int rows = sheet.height() / size.y();
        stencil.forEach((pixel, x, y) -> {
            float nearest = Float.MAX_VALUE;
            float second = Float.MAX_VALUE;
            float lighting = 0;
            for (int i = 0; i < 9; i++) {
                int column = x / size.x() + i % 3 - 1;
                int row = y / size.y() + i / 3 - 1;
                int stone = Math.floorMod(row, rows) * columns + Math.floorMod(column, columns);
                float dx = column + 0.5f + 0.4f * ValueNoise.at(stone, 0, seed) - (float) x / size.x();
                float dy = row + 0.5f + 0.4f * ValueNoise.at(stone, 1, seed) - (float) y / size.y();
                float distance = (float) Math.sqrt(dx * dx + dy * dy);
                second = Math.min(second, Math.max(nearest, distance));
                if (distance < nearest) {
                    nearest = distance;
                    lighting = 0.25f * ValueNoise.at(stone, 2, seed) + 0.25f * dx + 0.5f * dy;
                }
            }
            float joint = Math.max(0, 1 - (second - nearest) * Math.min(size.x(), size.y()) / 2.5f);
            sheet.shade(pixel, depth * (lighting - joint));
        });
    }

    /** Bright veins on a liquid. They sway once as the phase goes from 0 to 1. */
    void ripples(float phase, float amount) {
        Clouds clouds = new Clouds(sheet, new Pair(16, 16), ++seed);
        stencil.forEach((pixel, x, y) -> {
            float swayX = (float) Math.sin(2 * Math.PI * (phase + y / 32f)) * 2.5f;
            float swayY = (float) Math.cos(2 * Math.PI * (phase + x / 32f)) * 2.5f;
            float noise = clouds.at(x + swayX, y + swayY);
            sheet.shade(pixel, amount * (Math.max(0, 1 - 4 * Math.abs(noise)) + noise / 2));
        });
    }
}
