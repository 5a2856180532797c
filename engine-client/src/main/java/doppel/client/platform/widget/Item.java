package doppel.client.platform.widget;

import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.canvas.Text;
import java.util.function.BooleanSupplier;

/** One row of a page: a label, and to its right whatever the kind of row shows. */
public abstract class Item {
    protected static final float PADDING = 10;

    /** Where a row's value begins, as a share of its width. */
    protected static final float VALUE_START = 0.4f;

    private static final float HEIGHT = 24;

    private final String label;
    private String help = "";
    private BooleanSupplier visible = () -> true;

    protected Item(String label) {
        this.label = label;
    }

    public final String label() {
        return label;
    }

    /** A sentence for the foot of the page while this row is selected. */
    public final Item help(String help) {
        this.help = help;
        return this;
    }

    final String help() {
        return help;
    }

    public final Item onlyIf(BooleanSupplier visible) {
        this.visible = visible;
        return this;
    }

    final boolean isVisible() {
        return visible.getAsBoolean();
    }

    protected boolean isSelectable() {
        return true;
    }

    protected float height(Canvas canvas, float width) {
        return HEIGHT;
    }

    /** Returns whether the row had a use for the move. */
    protected boolean handle(Move move) {
        return false;
    }

    protected void typed(int codePoint) {}

    /** @param across where the pointer is in the value's box: 0 at its left, 1 at its right, negative on the label */
    protected boolean clicked(float across) {
        return handle(Move.ACCEPT);
    }

    /** The pointer moved with its button down, after a click on this row. */
    protected void dragged(float across) {}

    protected void draw(Canvas canvas, float x, float y, float width, boolean selected) {
        float textY = y + (HEIGHT - Theme.BODY.size()) / 2;
        int colour = selected ? Colours.WHITE : Theme.TEXT;
        Text.fitted(canvas, label, x + PADDING, textY, width * VALUE_START - PADDING, Theme.BODY, colour);
        drawValue(canvas, x + width * VALUE_START, textY, valueWidth(width), selected);
    }

    static float valueWidth(float rowWidth) {
        return rowWidth * (1 - VALUE_START) - PADDING;
    }

    /** @param y the top of the row's line of text */
    protected void drawValue(Canvas canvas, float x, float y, float width, boolean selected) {}
}
