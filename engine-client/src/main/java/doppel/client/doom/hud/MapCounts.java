package doppel.client.doom.hud;

import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Theme;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Player;

/** Kills, items, secrets and time: everyone's together, in a column that is narrow enough to stand beside chat. */
final class MapCounts {
    static final float HEIGHT = 68;
    private static final float WIDTH = 128;
    private static final float ROW = 15;

    private final StringBuilder text = new StringBuilder();

    void draw(Canvas canvas, DoomWorld doom, float bottom) {
        Match match = doom.match();
        float top = bottom - HEIGHT;
        canvas.fill(canvas.width() - WIDTH - 6, top, WIDTH, HEIGHT, Theme.SHADE);
        drawCount(canvas, "Kills", match.figure(Match.Figure.KILLS), match.figure(Match.Figure.TOTAL_KILLS), top + 4);
        drawCount(
                canvas, "Items", doom.total(Player.Score.ITEMS), match.figure(Match.Figure.TOTAL_ITEMS), top + 4 + ROW);
        drawCount(
                canvas,
                "Secrets",
                doom.total(Player.Score.SECRETS),
                match.figure(Match.Figure.TOTAL_SECRETS),
                top + 4 + 2 * ROW);
        Text.appendClock(Text.reuse(text), match.playedTics() / Definitions.TICS_PER_SECOND);
        drawRow(canvas, "Time", top + 4 + 3 * ROW, Theme.TEXT);
    }

    private void drawCount(Canvas canvas, String label, int found, int total, float y) {
        Text.reuse(text).append(found).append('/').append(total);
        drawRow(canvas, label, y, found >= total ? Theme.GOOD : Theme.TEXT);
    }

    private void drawRow(Canvas canvas, String label, float y, int colour) {
        canvas.text(label, canvas.width() - WIDTH, y, Theme.SMALL, Theme.TEXT);
        Text.right(canvas, text, canvas.width() - 12, y, Theme.SMALL_STRONG, colour);
    }
}
