package doppel.client.doom.art;

import doppel.common.DoppelException;
import java.util.Arrays;

/** An image of palette indexes, with clear pixels and an origin. It never changes, and is at least 1 by 1. */
public final class Picture {
    /** The index of a pixel that shows what is behind it. */
    public static final int CLEAR = -1;

    /** Checked before a decoder allocates, since a header can claim any size. */
    static final int MAX_SIDE = 4096;

    static final int MAX_PIXELS = 1 << 22;

    private final int width;
    private final int leftOffset;
    private final int topOffset;
    private final short[] pixels;
    private final boolean opaque;

    /** Takes over the pixels, which run row by row from the top left. */
    Picture(int width, int leftOffset, int topOffset, short[] pixels) {
        this.width = width;
        this.leftOffset = leftOffset;
        this.topOffset = topOffset;
        this.pixels = pixels;
        boolean anyClear = false;
        for (short pixel : pixels) {
            anyClear |= pixel == CLEAR;
        }
        opaque = !anyClear;
    }

    /** Room for a picture, all clear, or a refusal of its size. */
    static short[] clearPixels(int width, int height) {
        requireSize(width, height);
        short[] pixels = new short[width * height];
        Arrays.fill(pixels, (short) CLEAR);
        return pixels;
    }

    static void requireSize(int width, int height) {
        if (width < 1 || height < 1) {
            throw new DoppelException("its size is " + width + " by " + height);
        }
        if (width > MAX_SIDE || height > MAX_SIDE || width * height > MAX_PIXELS) {
            throw new DoppelException("its size, " + width + " by " + height + ", is past the limit of " + MAX_SIDE
                    + " a side and " + MAX_PIXELS + " pixels");
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return pixels.length / width;
    }

    int area() {
        return pixels.length;
    }

    /** How far the origin is to the right of the left edge. */
    public int leftOffset() {
        return leftOffset;
    }

    /** How far the origin is below the top edge. */
    public int topOffset() {
        return topOffset;
    }

    /** From 0 to 255, or {@link #CLEAR}. */
    public int index(int x, int y) {
        return pixels[y * width + x];
    }

    /** Whether no pixel is clear. */
    public boolean opaque() {
        return opaque;
    }

    /** Flipped left to right about the origin. */
    Picture mirrored() {
        short[] flipped = new short[pixels.length];
        for (int row = 0; row < pixels.length; row += width) {
            for (int x = 0; x < width; x++) {
                flipped[row + x] = pixels[row + width - 1 - x];
            }
        }
        return new Picture(width, width - leftOffset, topOffset, flipped);
    }
}
