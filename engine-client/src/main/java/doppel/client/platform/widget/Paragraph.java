package doppel.client.platform.widget;

import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Text;
import java.util.function.Supplier;

/** Text to read, wrapped to the page. */
public final class Paragraph extends Item {
    private static final float MARGIN = 6;

    private final Supplier<String> text;

    public Paragraph(String text) {
        this(() -> text);
    }

    public Paragraph(Supplier<String> text) {
        super("");
        this.text = text;
    }

    @Override
    protected boolean isSelectable() {
        return false;
    }

    @Override
    protected float height(Canvas canvas, float width) {
        return Text.wrappedHeight(canvas, text.get(), width - 2 * PADDING, Theme.BODY) + 2 * MARGIN;
    }

    @Override
    protected void draw(Canvas canvas, float x, float y, float width, boolean selected) {
        Text.wrapped(canvas, text.get(), x + PADDING, y + MARGIN, width - 2 * PADDING, Theme.BODY, Theme.TEXT);
    }
}
