package doppel.client.platform.widget;

import doppel.client.platform.canvas.Canvas;

/** A game's own display letters, for titles. */
public interface Lettering {
    /** @param height of a capital letter */
    void draw(Canvas canvas, CharSequence text, float x, float y, float height, int colour);

    float measure(Canvas canvas, CharSequence text, float height);

    default void centred(Canvas canvas, CharSequence text, float centre, float y, float height, int colour) {
        draw(canvas, text, centre - measure(canvas, text, height) / 2, y, height, colour);
    }

    default void right(Canvas canvas, CharSequence text, float right, float y, float height, int colour) {
        draw(canvas, text, right - measure(canvas, text, height), y, height, colour);
    }
}
