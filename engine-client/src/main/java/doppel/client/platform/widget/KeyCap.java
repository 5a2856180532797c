package doppel.client.platform.widget;

import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Text;

/** A key's name, drawn as a small key. */
public final class KeyCap {
    private static final float HEIGHT = 18;
    private static final float GAP = 3;

    private KeyCap() {}

    /** Its width and the gap after it. */
    public static float advance(Canvas canvas, String name) {
        return Math.max(HEIGHT, canvas.measure(name, Theme.SMALL) + 10) + GAP;
    }

    /** Returns its {@link #advance}. */
    public static float draw(Canvas canvas, String name, float x, float y, int colour) {
        float width = advance(canvas, name) - GAP;
        canvas.fill(x, y, width, HEIGHT, Theme.EDGE);
        Text.centred(canvas, name, x + width / 2, y + 2, Theme.SMALL, colour);
        return width + GAP;
    }
}
