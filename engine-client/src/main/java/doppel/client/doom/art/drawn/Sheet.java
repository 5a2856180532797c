package doppel.client.doom.art.drawn;

import org.jspecify.annotations.Nullable;

/** A drawing in the built-in palette. Each pixel is clear, or a ramp and a level that later strokes can adjust. */
public final class Sheet {
    private final int width;
    private final int height;
    private final int leftOffset;
    private final int topOffset;
    private final @Nullable Ramp[] ramps;
    private final float[] levels;

    Sheet(int width, int height, int leftOffset, int topOffset) {
        this.width = width;
        this.height = height;
        this.leftOffset = leftOffset;
        this.topOffset = topOffset;
        ramps = new Ramp[width * height];
        levels = new float[width * height];
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int leftOffset() {
        return leftOffset;
    }

    public int topOffset() {
        return topOffset;
    }

    /** The index in {@link Ramp#palette()} of a pixel, counted row by row, or -1 where it is clear. */
    public int index(int pixel) {
        Ramp ramp = ramps[pixel];
        return ramp == null ? -1 : ramp.index(levels[pixel]);
    }

    /** Coordinates wrap, so that whatever is drawn tiles. */
    int pixel(int x, int y) {
        boolean inside = x >= 0 && x < width && y >= 0 && y < height;
        return inside ? y * width + x : Math.floorMod(y, height) * width + Math.floorMod(x, width);
    }

    @Nullable
    Ramp ramp(int pixel) {
        return ramps[pixel];
    }

    float level(int pixel) {
        return levels[pixel];
    }

    void set(int pixel, @Nullable Ramp ramp, float level) {
        ramps[pixel] = ramp;
        levels[pixel] = level;
    }

    void shade(int pixel, float change) {
        levels[pixel] += change;
    }

    /** Draws another sheet over this one, cutting off what does not fit. */
    void stamp(Sheet other, int left, int top) {
        for (int y = Math.max(0, -top); y < Math.min(other.height, height - top); y++) {
            for (int x = Math.max(0, -left); x < Math.min(other.width, width - left); x++) {
                int from = y * other.width + x;
                if (other.ramps[from] != null) {
                    set(pixel(left + x, top + y), other.ramps[from], other.levels[from]);
                }
            }
        }
    }

    /** Without its clear margins, and with its origin in the same place. */
    Sheet trimmed() {
        int left = width;
        int top = height;
        int right = 0;
        int bottom = 0;
        for (int pixel = 0; pixel < ramps.length; pixel++) {
            if (ramps[pixel] != null) {
                left = Math.min(left, pixel % width);
                top = Math.min(top, pixel / width);
                right = Math.max(right, pixel % width);
                bottom = Math.max(bottom, pixel / width);
            }
        }
        Sheet trimmed = new Sheet(
                Math.max(1, right + 1 - left), Math.max(1, bottom + 1 - top), leftOffset - left, topOffset - top);
        trimmed.stamp(this, -left, -top);
        return trimmed;
    }

    /** Lifted until nothing hangs below its origin, where a floor would cut it off. */
    Sheet standing() {
        Sheet lifted = new Sheet(width, height, leftOffset, Math.max(topOffset, height));
        lifted.stamp(this, 0, 0);
        return lifted;
    }
}
