package doppel.client.doom.hud;

import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.widget.Theme;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Names over teammates, also through walls, so that friends find each other. */
final class NameTags {
    private static final double FADE_START = 900;
    private static final double FADE_LENGTH = 1500;
    private static final int MAX_TAGS = 32;

    private static final float HEIGHT = 17;

    private final Vector2f place = new Vector2f();
    private final float[] lefts = new float[MAX_TAGS];
    private final float[] rights = new float[MAX_TAGS];
    private final float[] tops = new float[MAX_TAGS];

    /** Whether a viewer may know where another player is. Those who do not play may know of everyone. */
    static boolean reveals(@Nullable Player viewer, Player other) {
        return other.isPlaying()
                && (viewer == null || other.seat() != viewer.seat())
                && (viewer == null || viewer.isSpectator() || viewer.isAllyOf(other));
    }

    void draw(Canvas canvas, HudView view) {
        DoomWorld doom = view.doom();
        for (int slot = 0, drawn = 0; slot < doom.players().slots() && drawn < MAX_TAGS; slot++) {
            Player player = doom.players().get(slot);
            Thing body = player.exists() && reveals(view.watched(), player) ? player.body() : null;
            if (body != null && view.locateHead(body, place)) {
                double dx = view.scene().figure(body).x() - view.camera().x();
                double dy = view.scene().figure(body).y() - view.camera().y();
                double opacity = 1 - (Math.sqrt(dx * dx + dy * dy) - FADE_START) / FADE_LENGTH;
                if (opacity > 0) {
                    drawTag(canvas, player, opacity, drawn++);
                }
            }
        }
    }

    private void drawTag(Canvas canvas, Player player, double opacity, int tag) {
        float x = place.x * canvas.width();
        float y = place.y * canvas.height();
        int colour = Colours.faded(
                player.isDead() ? Theme.MUTED : Colours.BLACK | player.colour().rgb(), opacity);
        float width = canvas.measure(player.name(), Theme.SMALL_STRONG);
        lefts[tag] = x - width / 2 - 4;
        rights[tag] = x + width / 2 + 4;
        tops[tag] = y - 22;
        liftClear(tag);
        canvas.fill(
                lefts[tag], tops[tag], width + 8, HEIGHT - 1, Colours.faded(Theme.PANEL, 0.85 * Math.min(1, opacity)));
        canvas.text(player.name(), x - width / 2, tops[tag] + 1, Theme.SMALL_STRONG, colour);
        canvas.triangle(x - 4, y - 5, x + 4, y - 5, x, y, colour);
    }

    /** Stacks a tag above any earlier ones that it would cover. */
    private void liftClear(int tag) {
        int other = 0;
        while (other < tag) {
            boolean covers = lefts[tag] < rights[other]
                    && lefts[other] < rights[tag]
                    && Math.abs(tops[tag] - tops[other]) < HEIGHT - 1;
            tops[tag] = covers ? tops[other] - HEIGHT : tops[tag];
            other = covers ? 0 : other + 1;
        }
    }
}
