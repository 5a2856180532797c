package doppel.client.doom.menu;

import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.widget.Button;
import doppel.client.platform.widget.Item;
import doppel.client.platform.widget.Menu;
import doppel.client.platform.widget.Page;
import doppel.client.platform.widget.Paragraph;
import doppel.client.platform.widget.Theme;

/** Shows that something is under way, and lets the player give up on it. */
public final class ProgressPage extends Page {
    private final Runnable cancelled;

    private String step;
    private double share = -1;

    public ProgressPage(Menu menu, String title, String step, Runnable cancelled) {
        super(title, 480);
        this.step = step;
        this.cancelled = cancelled;
        add(new Paragraph(() -> this.step), new Bar(), new Button("Cancel", () -> {
            menu.close(this);
            cancelled.run();
        }));
    }

    /** @param share from 0 to 1, or negative when there is no telling */
    public void report(String step, double share) {
        this.step = step;
        this.share = share;
    }

    @Override
    protected boolean mayClose() {
        cancelled.run();
        return true;
    }

    @Override
    protected String hint() {
        return "Esc cancels";
    }

    private final class Bar extends Item {
        Bar() {
            super("");
        }

        @Override
        protected boolean isSelectable() {
            return false;
        }

        @Override
        protected void draw(Canvas canvas, float x, float y, float width, boolean selected) {
            float track = width - 2 * PADDING;
            float swing = (float) (1 + Math.sin(System.nanoTime() / 3e8)) / 2;
            float start = share < 0 ? swing * 0.75f : 0;
            float length = share < 0 ? 0.25f : (float) Math.min(1, share);
            canvas.fill(x + PADDING, y + 6, track, 6, Theme.EDGE);
            canvas.gradient(x + PADDING + track * start, y + 6, track * length, 6, Theme.HIGHLIGHT, Theme.ACCENT);
        }
    }
}
