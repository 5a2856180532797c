package doppel.client.doom.hud;

import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Theme;
import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.DoorKey;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import java.util.List;

/** Health, armour, ammunition and keys in the bottom corners, leaving the whole screen to the world. */
final class MinimalHud {
    static final float HEIGHT = 68;
    private static final float SCALE = 1.6f;
    private static final float ICON = 30;
    private static final float MARGIN = 12;
    private static final List<String> AMMO_ICONS = List.of("CLIP", "SHEL", "CELL", "ROCK");

    private final Pictures pictures;
    private final PatchPainter painter;
    private final StringBuilder text = new StringBuilder();

    MinimalHud(Pictures pictures) {
        this.pictures = pictures;
        painter = new PatchPainter(pictures);
    }

    void draw(Canvas canvas, DoomWorld doom, Player player) {
        float top = canvas.height() - MARGIN - ICON;
        drawFigure(canvas, "MEDI", player.health(), MARGIN, top);
        if (player.armor() > 0) {
            drawFigure(canvas, player.armorClass() > 1 ? "ARM2" : "ARM1", player.armor(), MARGIN + 124, top);
        }
        Ammo ammo = doom.definitions().weapon(player.weapon()).ammo();
        float right = canvas.width() - MARGIN;
        if (ammo != null) {
            drawFigure(canvas, AMMO_ICONS.get(ammo.ordinal()), player.ammo(ammo), right - 104, top);
        }
        if (doom.match().has(ModeTrait.FRAGS)) {
            Text.reuse(text).append("Frags ").append(player.score(Player.Score.FRAGS));
            pictures.lettering().right(canvas, text, right, top - 24, 14, Theme.ACCENT);
            return;
        }
        painter.place(right, top - 22, 2);
        for (int key = 0, x = -8; key < DoorKey.ALL.size(); key++) {
            if (player.has(DoorKey.ALL.get(key))) {
                painter.picture(canvas, PatchPainter.KEYS.get(key), x, 0);
                x -= 10;
            }
        }
    }

    /** The number ends where its icon begins. */
    private void drawFigure(Canvas canvas, String icon, int value, float x, float top) {
        painter.place(x + 68, top, SCALE);
        painter.number(canvas, PatchPainter.TALL_DIGITS, value, 0, 0);
        pictures.icon(icon).drawWithin(canvas, x + 74, top + 2, ICON, ICON - 4, Colours.WHITE);
    }
}
