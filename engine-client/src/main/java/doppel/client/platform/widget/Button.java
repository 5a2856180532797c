package doppel.client.platform.widget;

import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.canvas.Font;
import doppel.client.platform.canvas.Text;
import java.util.function.Supplier;

/** A row that does something. */
public class Button extends Item {
    private final Runnable action;
    private final Supplier<String> detail;
    private Font font = Theme.BODY;
    private int colour = Theme.TEXT;

    public Button(String label, Runnable action) {
        this(label, () -> "", action);
    }

    /** @param detail shown at the row's right end */
    public Button(String label, Supplier<String> detail, Runnable action) {
        super(label);
        this.detail = detail;
        this.action = action;
    }

    /** Marks the button that a page is for. */
    public Button primary() {
        font = Theme.STRONG;
        colour = Theme.ACCENT;
        return this;
    }

    @Override
    protected boolean handle(Move move) {
        if (move == Move.ACCEPT) {
            action.run();
        }
        return move == Move.ACCEPT;
    }

    @Override
    protected void draw(Canvas canvas, float x, float y, float width, boolean selected) {
        float textY = y + (height(canvas, width) - font.size()) / 2;
        String right = detail.get();
        float rightWidth = Math.min(canvas.measure(right, Theme.BODY), valueWidth(width));
        float room = width - rightWidth - 3 * PADDING;
        Text.fitted(canvas, label(), x + PADDING, textY, room, font, selected ? Colours.WHITE : colour);
        float rightX = x + width - PADDING - rightWidth;
        Text.fitted(canvas, right, rightX, textY, rightWidth, Theme.BODY, selected ? Theme.TEXT : Theme.MUTED);
    }
}
