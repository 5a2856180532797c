package doppel.client.platform.canvas;

/**
 * A surface measured in units from its top left. It is at least 640 by 480 whatever the window's size, so that one
 * layout fits all. Colours are {@code 0xAARRGGBB}. Drawing allocates nothing once a glyph or an image has been seen.
 */
public interface Canvas {
    float MIN_WIDTH = 640;
    float MIN_HEIGHT = 480;

    float width();

    float height();

    /** A box that shades from its left colour to its right one. */
    void gradient(float x, float y, float width, float height, int left, int right);

    void line(float x1, float y1, float x2, float y2, float thickness, int colour);

    void triangle(float x1, float y1, float x2, float y2, float x3, float y3, int colour);

    /** Enlarged pixels stay square-edged. The tint multiplies the image's colours. */
    void image(Bitmap image, float x, float y, float width, float height, int tint);

    /** Draws the characters from {@code start} up to {@code end} in a line whose top is {@code y}. */
    void text(CharSequence text, int start, int end, float x, float y, Font font, int colour);

    /** The width of one character. */
    float advance(int codePoint, Font font);

    /** Keeps what is drawn inside a box, until {@link #unclip()}. */
    void clip(float x, float y, float width, float height);

    void unclip();

    default void fill(float x, float y, float width, float height, int colour) {
        gradient(x, y, width, height, colour, colour);
    }

    default void outline(float x, float y, float width, float height, int colour) {
        fill(x, y, width, 1, colour);
        fill(x, y + height - 1, width, 1, colour);
        fill(x, y + 1, 1, height - 2, colour);
        fill(x + width - 1, y + 1, 1, height - 2, colour);
    }

    default void text(CharSequence text, float x, float y, Font font, int colour) {
        text(text, 0, text.length(), x, y, font, colour);
    }

    default float measure(CharSequence text, int start, int end, Font font) {
        float width = 0;
        for (int at = start; at < end; ) {
            int codePoint = Character.codePointAt(text, at);
            width += advance(codePoint, font);
            at += Character.charCount(codePoint);
        }
        return width;
    }

    default float measure(CharSequence text, Font font) {
        return measure(text, 0, text.length(), font);
    }
}
