package doppel.client.platform.canvas;

import doppel.client.platform.gl.Image;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** Pixels that a canvas can draw. It holds nothing of OpenGL's, so it can be made on any thread and needs no closing. */
public final class Bitmap {
    /** Larger ones are thinned out to fit. */
    private static final int MAX_SIDE = 1020;

    private final int width;
    private final int height;
    private final int[] colours;

    // Where it was last put in an atlas; the sheet tells whether that still holds.
    @Nullable
    Object sheet;

    int atlasX;
    int atlasY;

    /** @param colourAt gives {@code 0xAARRGGBB} for an x and a y */
    public Bitmap(int width, int height, IntBinaryOperator colourAt) {
        int step = (Math.max(1, Math.max(width, height)) + MAX_SIDE - 1) / MAX_SIDE;
        this.width = Math.max(1, width / step);
        this.height = Math.max(1, height / step);
        colours = new int[this.width * this.height];
        if (width > 0 && height > 0) {
            Arrays.setAll(colours, at -> colourAt.applyAsInt(at % this.width * step, at / this.width * step));
        }
    }

    public static Bitmap of(Image image) {
        return new Bitmap(image.width(), image.height(), (x, y) -> Colours.BLACK | image.rgb(x, y));
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Outside the bitmap, the nearest pixel of its edge. */
    int colourAt(int x, int y) {
        return colours[Math.max(0, Math.min(height - 1, y)) * width + Math.max(0, Math.min(width - 1, x))];
    }
}
