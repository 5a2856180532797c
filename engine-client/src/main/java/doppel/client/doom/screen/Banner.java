package doppel.client.doom.screen;

import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Font;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Theme;

/** A word on the state of the whole game, such as a pause or a stalled link. */
public final class Banner {
    private static final Font FONT = new Font(Font.Face.BOLD, 22);

    private Banner() {}

    public static void draw(Canvas canvas, CharSequence words, int colour) {
        float width = canvas.measure(words, FONT) + 48;
        float y = canvas.height() / 5;
        canvas.fill((canvas.width() - width) / 2, y, width, 40, Theme.PANEL);
        Text.centred(canvas, words, canvas.width() / 2, y + 9, FONT, colour);
    }

    /** A smaller line under the banner. */
    public static void explain(Canvas canvas, String reason) {
        float width = Math.min(canvas.width() - 40, canvas.measure(reason, Theme.BODY));
        float x = (canvas.width() - width) / 2;
        float y = canvas.height() / 5 + 42;
        canvas.fill(x - 10, y, width + 20, 25, Theme.PANEL);
        Text.fitted(canvas, reason, x, y + 4, width, Theme.BODY, Theme.TEXT);
    }
}
