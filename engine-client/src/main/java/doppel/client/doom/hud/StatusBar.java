package doppel.client.doom.hud;

import doppel.client.doom.hud.Pictures.Patch;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.widget.Theme;
import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.DoorKey;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import java.util.List;

/** Doom's status bar. Its figures stand where every game's STBAR picture leaves room for them. */
final class StatusBar {
    private static final int WIDTH = 320;
    private static final int HEIGHT = 32;
    private static final int SURROUND_TINT = 0xFF585858;
    private static final List<String> FACE_BACKDROPS = PatchPainter.numbered("STFB", 4);

    /** The rows of bullets, shells, cells and rockets. */
    private static final int[] AMMO_ROWS = {5, 11, 23, 17};

    private final Pictures pictures;
    private final PatchPainter painter;
    private final StatusFace face = new StatusFace();

    StatusBar(Pictures pictures) {
        this.pictures = pictures;
        painter = new PatchPainter(pictures);
    }

    /** In the unit of the screen's size. */
    static float height(float screenWidth, float screenHeight) {
        return HEIGHT * Pictures.PIXEL_ASPECT * scale(screenWidth, screenHeight);
    }

    private static float scale(float screenWidth, float screenHeight) {
        return Math.min(screenWidth / WIDTH, screenHeight / (200 * Pictures.PIXEL_ASPECT));
    }

    void draw(Canvas canvas, DoomWorld doom, Player player, boolean firing) {
        drawBackdrop(canvas);
        Ammo ammo = doom.definitions().weapon(player.weapon()).ammo();
        if (ammo != null) {
            painter.number(canvas, PatchPainter.TALL_DIGITS, player.ammo(ammo), 44, 3);
        }
        drawPercentage(canvas, player.health(), 90);
        drawPercentage(canvas, player.armor(), 221);
        if (doom.match().has(ModeTrait.FRAGS)) {
            painter.number(canvas, PatchPainter.TALL_DIGITS, player.score(Player.Score.FRAGS), 138, 3);
        } else {
            drawArms(canvas, player);
        }
        if (doom.players().count() > 1 && player.colour().ordinal() < FACE_BACKDROPS.size()) {
            painter.picture(canvas, FACE_BACKDROPS.get(player.colour().ordinal()), 143, 0);
        }
        boolean immortal = doom.match().has(DoomOptions.GOD) || player.extras().isGod();
        painter.picture(canvas, face.picture(player, doom.tic(), firing, immortal), 143, 0);
        drawKeys(canvas, player);
        for (int kind = 0; kind < AMMO_ROWS.length; kind++) {
            painter.number(canvas, PatchPainter.YELLOW_DIGITS, player.ammo(Ammo.ALL.get(kind)), 288, AMMO_ROWS[kind]);
            painter.number(
                    canvas, PatchPainter.YELLOW_DIGITS, player.maxAmmo(Ammo.ALL.get(kind)), 314, AMMO_ROWS[kind]);
        }
    }

    private void drawBackdrop(Canvas canvas) {
        float scale = scale(canvas.width(), canvas.height());
        float height = height(canvas.width(), canvas.height());
        float top = canvas.height() - height;
        painter.place((canvas.width() - WIDTH * scale) / 2, top, scale);
        Patch bar = pictures.find("STBAR");
        if (bar == null || bar.width() * scale < canvas.width() - 1) {
            pictures.flat("FLOOR7_2").tile(canvas, 0, top, canvas.width(), height, scale, SURROUND_TINT);
            canvas.fill(0, top, canvas.width(), scale, Theme.SHADE);
        }
        if (bar != null) {
            // A bar made for wide screens overhangs on both sides.
            painter.corner(canvas, bar, (WIDTH - bar.width()) / 2f, 0);
        }
    }

    private void drawPercentage(Canvas canvas, int value, int right) {
        painter.number(canvas, PatchPainter.TALL_DIGITS, value, right, 3);
        painter.picture(canvas, "STTPRCNT", right, 3);
    }

    private void drawArms(Canvas canvas, Player player) {
        painter.picture(canvas, "STARMS", 104, 0);
        int owned = 0;
        for (int index = 0; index < Weapon.ALL.size(); index++) {
            Weapon weapon = Weapon.ALL.get(index);
            owned |= player.has(weapon) ? 1 << weapon.key() : 0;
        }
        for (int row = 0; row < 2; row++) {
            for (int column = 0; column < 3; column++) {
                int key = 2 + row * 3 + column;
                List<String> digits = (owned >> key & 1) != 0 ? PatchPainter.YELLOW_DIGITS : PatchPainter.GREY_DIGITS;
                painter.picture(canvas, digits.get(key), 111 + 12 * column, 4 + 10 * row);
            }
        }
    }

    private void drawKeys(Canvas canvas, Player player) {
        for (int colour = 0; colour < 3; colour++) {
            int shown = player.has(DoorKey.ALL.get(colour + 3)) ? colour + 3 : colour;
            if (player.has(DoorKey.ALL.get(shown))) {
                painter.picture(canvas, PatchPainter.KEYS.get(shown), 239, 3 + 10 * colour);
            }
        }
    }
}
