package doppel.client.platform.widget;

import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A column of rows with one selected. It scrolls, and remembers where it was drawn to tell what the pointer is on. */
public final class ItemList {
    private static final int PAGE_ROWS = 10;

    private final List<Item> items = new ArrayList<>();
    private final Map<Item, float[]> drawnSpans = new HashMap<>();
    private int selected;
    private boolean revealSelection = true;
    private float scroll;
    private float left;
    private float top;
    private float width;
    private float height;

    void add(Item item) {
        items.add(item);
    }

    public void clear() {
        items.clear();
        drawnSpans.clear();
        selected = 0;
        scroll = 0;
    }

    public void select(Item item) {
        selected = Math.max(0, items.indexOf(item));
        revealSelection = true;
    }

    public @Nullable Item selected() {
        if (!canSelect(selected)) {
            step(1, true);
        }
        return canSelect(selected) ? items.get(selected) : null;
    }

    private boolean canSelect(int index) {
        return index >= 0
                && index < items.size()
                && items.get(index).isSelectable()
                && items.get(index).isVisible();
    }

    /** Returns whether the selection moved. */
    boolean move(Move move, boolean wrap) {
        int before = selected;
        switch (move) {
            case UP -> step(-1, wrap);
            case DOWN -> step(1, wrap);
            case PAGE_UP -> steps(-1, PAGE_ROWS);
            case PAGE_DOWN -> steps(1, PAGE_ROWS);
            case FIRST -> steps(-1, items.size());
            case LAST -> steps(1, items.size());
            default -> {}
        }
        revealSelection = true;
        return selected != before;
    }

    private void steps(int direction, int count) {
        for (int done = 0; done < count; done++) {
            step(direction, false);
        }
    }

    private void step(int direction, boolean wrap) {
        for (int distance = 1; distance < items.size(); distance++) {
            int index = selected + direction * distance;
            index = wrap ? Math.floorMod(index, items.size()) : index;
            if (canSelect(index)) {
                selected = index;
                return;
            }
        }
    }

    /** Selects the row under the pointer, if there is one. */
    @Nullable
    Item point(float x, float y) {
        boolean inside = x >= left && x < left + width && y >= top && y < top + height;
        for (int index = 0; inside && index < items.size(); index++) {
            float[] span = drawnSpans.get(items.get(index));
            if (canSelect(index) && span != null && y >= span[0] && y < span[1]) {
                selected = index;
                return items.get(index);
            }
        }
        return null;
    }

    float acrossValue(float x) {
        return (x - left - width * Item.VALUE_START) / Item.valueWidth(width);
    }

    public float height(Canvas canvas, float width) {
        return heightBefore(items.size(), canvas, width);
    }

    private float heightBefore(int end, Canvas canvas, float width) {
        float sum = 0;
        for (int index = 0; index < end; index++) {
            sum += items.get(index).isVisible() ? items.get(index).height(canvas, width) : 0;
        }
        return sum;
    }

    public void draw(Canvas canvas, float left, float top, float width, float height) {
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
        Item current = selected();
        float total = height(canvas, width);
        if (revealSelection && current != null) {
            // A row's worth of margin shows the heading above, and that there is more.
            float margin = current.height(canvas, width);
            float above = heightBefore(selected, canvas, width);
            scroll = Math.max(above + 2 * margin - height, Math.min(above - margin, scroll));
            revealSelection = false;
        }
        scroll = Math.max(0, Math.min(total - height, scroll));
        canvas.clip(left, top, width, height);
        drawRows(canvas, current);
        canvas.unclip();
        if (total > height + 1) {
            canvas.fill(left + width + 3, top, 3, height, Theme.EDGE);
            canvas.fill(left + width + 3, top + scroll * height / total, 3, height * height / total, Theme.MUTED);
        }
    }

    private void drawRows(Canvas canvas, @Nullable Item current) {
        float y = top - scroll;
        for (Item item : items) {
            float rowHeight = item.isVisible() ? item.height(canvas, width) : 0;
            float[] span = drawnSpans.computeIfAbsent(item, unseen -> new float[2]);
            span[0] = y;
            span[1] = y + rowHeight;
            if (item.equals(current)) {
                canvas.gradient(left, y, width, rowHeight, Theme.HIGHLIGHT, Colours.faded(Theme.HIGHLIGHT, 0.15));
                canvas.fill(left, y, 3, rowHeight, Theme.ACCENT);
            }
            if (rowHeight > 0 && y + rowHeight > top && y < top + height) {
                item.draw(canvas, left, y, width, item.equals(current));
            }
            y += rowHeight;
        }
    }
}
