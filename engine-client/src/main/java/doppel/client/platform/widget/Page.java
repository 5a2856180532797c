package doppel.client.platform.widget;

import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.window.Key;
import java.util.Arrays;

/** A titled panel of rows, as tall as they need, with the selected row's help at its foot. */
public class Page {
    protected static final float MARGIN = 14;
    private static final float HEADER = 46;
    private static final float FOOTER = 30;

    private final String title;
    private final float width;
    private final ItemList items = new ItemList();
    private float crossX = Float.NaN;
    private float crossY;
    private boolean crossIsPointedAt;

    public Page(String title, float width) {
        this.title = title;
        this.width = width;
    }

    public final String title() {
        return title;
    }

    public final ItemList items() {
        return items;
    }

    public final Page add(Item... rows) {
        Arrays.stream(rows).forEach(items::add);
        return this;
    }

    /** Sees each key before the menu does, and returns whether it took it. */
    protected boolean intercept(Key key) {
        return false;
    }

    protected boolean wantsEveryKey() {
        return false;
    }

    /** Asked when the player goes back; false keeps the page open. */
    protected boolean mayClose() {
        return true;
    }

    /** Returns whether the pointer is on the cross that closes the page. */
    final boolean pointAtCross(float x, float y) {
        crossIsPointedAt = Math.abs(x - crossX) < MARGIN && Math.abs(y - crossY) < MARGIN;
        return crossIsPointedAt;
    }

    protected String hint() {
        return "Enter chooses, Esc goes back";
    }

    protected float bodyHeight(Canvas canvas, float bodyWidth) {
        return items.height(canvas, bodyWidth);
    }

    protected void drawBody(Canvas canvas, float x, float y, float bodyWidth, float height) {
        items.draw(canvas, x, y, bodyWidth, height);
    }

    protected void draw(Canvas canvas, Lettering lettering) {
        float bodyWidth = width - 2 * MARGIN;
        float chrome = HEADER + FOOTER + MARGIN / 2;
        float bodyHeight = Math.min(bodyHeight(canvas, bodyWidth), canvas.height() - chrome - 2 * MARGIN);
        float x = (canvas.width() - width) / 2;
        float y = (canvas.height() - bodyHeight - chrome) / 2;
        canvas.fill(0, 0, canvas.width(), canvas.height(), Theme.SHADE);
        Theme.panel(canvas, x, y, width, bodyHeight + chrome);
        lettering.draw(canvas, title, x + MARGIN + Item.PADDING, y + 18, 16, Theme.ACCENT);
        crossX = x + width - MARGIN - Item.PADDING - 5;
        crossY = y + 26;
        for (int slant = -5; slant <= 5; slant += 10) {
            canvas.line(
                    crossX - 5,
                    crossY - slant,
                    crossX + 5,
                    crossY + slant,
                    2,
                    crossIsPointedAt ? Theme.ACCENT : Theme.FAINT);
        }
        drawBody(canvas, x + MARGIN, y + HEADER, bodyWidth, bodyHeight);

        float footerY = y + bodyHeight + chrome - FOOTER;
        canvas.fill(x + 1, footerY, width - 2, FOOTER - 1, Theme.WELL);
        Item selected = items.selected();
        String help = selected == null || selected.help().isEmpty() ? hint() : selected.help();
        float inset = MARGIN + Item.PADDING;
        Text.fitted(canvas, help, x + inset, footerY + 8, width - 2 * inset, Theme.SMALL, Theme.MUTED);
    }
}
