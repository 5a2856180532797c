package doppel.client.platform.canvas;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * One character at one size, in pixels.
 *
 * @param left from the pen to the image's left edge
 * @param top from the line's top to the image's
 */
public record Glyph(@Nullable Bitmap image, int left, int top, int advance) {
    static final Glyph NOTHING = new Glyph(null, 0, 0, 0);

    /** White ink with a clear margin, so that filtering never smears its edge. */
    public static Glyph of(ByteBuffer coverage, int width, int height, int left, int top, int advance) {
        Bitmap image = new Bitmap(width + 2, height + 2, (x, y) -> {
            boolean inside = x > 0 && y > 0 && x <= width && y <= height;
            return inside ? coverage.get((y - 1) * width + x - 1) << 24 | 0xFFFFFF : Colours.CLEAR;
        });
        return new Glyph(image, left - 1, top - 1, advance);
    }
}
