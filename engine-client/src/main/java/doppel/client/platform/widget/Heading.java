package doppel.client.platform.widget;

import doppel.client.platform.canvas.Canvas;
import java.util.Locale;

/** Names the rows below it. */
public final class Heading extends Item {
    public Heading(String label) {
        super(label.toUpperCase(Locale.ROOT));
    }

    @Override
    protected boolean isSelectable() {
        return false;
    }

    @Override
    protected float height(Canvas canvas, float width) {
        return label().isEmpty() ? 9 : 24;
    }

    @Override
    protected void draw(Canvas canvas, float x, float y, float width, boolean selected) {
        canvas.text(label(), x + PADDING, y + 8, Theme.SMALL_STRONG, Theme.MUTED);
        float used = label().isEmpty() ? 0 : canvas.measure(label(), Theme.SMALL_STRONG) + 8;
        float ruleY = label().isEmpty() ? y + 4 : y + 15;
        canvas.fill(x + PADDING + used, ruleY, width - 2 * PADDING - used, 1, Theme.EDGE);
    }
}
