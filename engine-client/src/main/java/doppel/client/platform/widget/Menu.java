package doppel.client.platform.widget;

import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.window.Key;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A stack of pages. The top one is drawn and gets the player's input. */
public final class Menu {
    private final Deque<Page> pages = new ArrayDeque<>();
    private final Consumer<Cue> cues;
    private float pointerX = -1;
    private float pointerY = -1;
    private @Nullable Item dragged;

    public Menu(Consumer<Cue> cues) {
        this.cues = cues;
    }

    public boolean isOpen() {
        return !pages.isEmpty();
    }

    public @Nullable Page top() {
        return pages.peek();
    }

    /** Whether the top page is waiting to hear any key at all, so that none should be taken for something else. */
    public boolean wantsEveryKey() {
        return !pages.isEmpty() && pages.element().wantsEveryKey();
    }

    /** Whether the selected row takes text. */
    public boolean isTyping() {
        return !pages.isEmpty() && pages.element().items().selected() instanceof TextField;
    }

    public void open(Page page) {
        if (pages.isEmpty()) {
            cues.accept(Cue.OPENED);
        }
        pages.push(page);
    }

    public void close(Page page) {
        pages.removeIf(page::equals);
    }

    public void closeAll() {
        pages.clear();
    }

    public void pressed(Key key, boolean repeat) {
        Page page = pages.peek();
        Move move = Move.of(key);
        // A held key must not run through one page after another.
        boolean unwanted = repeat && (move == Move.ACCEPT || move == Move.BACK);
        if (page == null || unwanted || page.intercept(key)) {
            return;
        }
        Item item = page.items().selected();
        boolean clicks = key.equals(Key.LEFT_MOUSE);
        if (move == Move.BACK || (clicks && page.pointAtCross(pointerX, pointerY))) {
            if (page.mayClose()) {
                pages.removeIf(page::equals);
                cues.accept(Cue.CLOSED);
            }
        } else if (clicks) {
            click(page);
        } else if (item != null && item.handle(move)) {
            cue(item);
        } else {
            boolean wraps = !repeat && !key.equals(Key.WHEEL_UP) && !key.equals(Key.WHEEL_DOWN);
            if (page.items().move(move == Move.ACCEPT ? Move.DOWN : move, wraps)) {
                cues.accept(Cue.MOVED);
            }
        }
    }

    private void click(Page page) {
        Item item = page.items().point(pointerX, pointerY);
        if (item != null && item.clicked(page.items().acrossValue(pointerX))) {
            dragged = item;
            cue(item);
        }
    }

    private void cue(Item used) {
        if (!(used instanceof TextField)) {
            cues.accept(used instanceof Button ? Cue.ACCEPTED : Cue.CHANGED);
        }
    }

    public void released(Key key) {
        if (key.equals(Key.LEFT_MOUSE)) {
            dragged = null;
        }
    }

    public void typed(int codePoint) {
        Item item = pages.isEmpty() ? null : pages.element().items().selected();
        if (item != null) {
            item.typed(codePoint);
        }
    }

    /** The pointer moved, in the canvas's units. */
    public void pointed(float x, float y) {
        pointerX = x;
        pointerY = y;
        if (pages.isEmpty()) {
            return;
        }
        pages.element().pointAtCross(x, y);
        ItemList items = pages.element().items();
        Item before = items.selected();
        if (dragged != null) {
            dragged.dragged(items.acrossValue(x));
        } else if (items.point(x, y) != null && !Objects.equals(items.selected(), before)) {
            cues.accept(Cue.MOVED);
        }
    }

    public void draw(Canvas canvas, Lettering lettering) {
        if (!pages.isEmpty()) {
            pages.element().draw(canvas, lettering);
        }
    }
}
