package doppel.client.platform.canvas;

/** Colours as {@code 0xAARRGGBB}. */
public final class Colours {
    public static final int WHITE = 0xFFFFFFFF;
    public static final int BLACK = 0xFF000000;
    public static final int CLEAR = 0;

    private Colours() {}

    public static int faded(int colour, double opacity) {
        return (int) ((colour >>> 24) * Math.max(0, Math.min(1, opacity))) << 24 | (colour & 0xFFFFFF);
    }

    /** As OpenGL takes it: red in the lowest byte, and each channel multiplied by alpha. */
    static int premultiplied(int colour) {
        int alpha = colour >>> 24;
        int red = (colour >> 16 & 0xFF) * alpha / 255;
        int green = (colour >> 8 & 0xFF) * alpha / 255;
        int blue = (colour & 0xFF) * alpha / 255;
        return alpha << 24 | blue << 16 | green << 8 | red;
    }
}
