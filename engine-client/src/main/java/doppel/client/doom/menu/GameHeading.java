package doppel.client.doom.menu;

import doppel.client.doom.launch.GameFiles;
import doppel.client.doom.launch.StoredGame;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Item;
import doppel.client.platform.widget.Theme;

/** Stands above the files of one game, and says who played what, and when. */
final class GameHeading extends Item {
    private final String details;

    GameHeading(GameFiles game) {
        super(title(game.newest()));
        details = Captions.date(game.newest()) + "   " + Captions.wads(game);
    }

    private static String title(StoredGame newest) {
        return Captions.mode(newest) + (newest.players().isEmpty() ? "" : ": " + Captions.players(newest));
    }

    @Override
    protected boolean isSelectable() {
        return false;
    }

    @Override
    protected float height(Canvas canvas, float width) {
        return 42;
    }

    @Override
    protected void draw(Canvas canvas, float x, float y, float width, boolean selected) {
        Text.fitted(canvas, label(), x + PADDING, y + 7, width - 2 * PADDING, Theme.SMALL_STRONG, Theme.ACCENT);
        Text.fitted(canvas, details, x + PADDING, y + 22, width - 2 * PADDING, Theme.SMALL, Theme.MUTED);
        canvas.fill(x + PADDING, y + 39, width - 2 * PADDING, 1, Theme.EDGE);
    }
}
