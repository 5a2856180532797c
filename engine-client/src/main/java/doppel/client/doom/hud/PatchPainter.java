package doppel.client.doom.hud;

import doppel.client.doom.hud.Pictures.Patch;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import java.util.List;
import java.util.stream.IntStream;

/** Draws a game's pictures and picture digits by Doom's screen coordinates, at some place and scale on a canvas. */
final class PatchPainter {
    static final List<String> TALL_DIGITS = numbered("STTNUM", 10);
    static final List<String> YELLOW_DIGITS = numbered("STYSNUM", 10);
    static final List<String> GREY_DIGITS = numbered("STGNUM", 10);
    static final List<String> KEYS = numbered("STKEYS", 6);

    private final Pictures pictures;
    private float originX;
    private float originY;
    private float scale = 1;

    PatchPainter(Pictures pictures) {
        this.pictures = pictures;
    }

    static List<String> numbered(String prefix, int count) {
        return IntStream.range(0, count).mapToObj(number -> prefix + number).toList();
    }

    /** @param scale the width of one of Doom's pixels */
    void place(float originX, float originY, float scale) {
        this.originX = originX;
        this.originY = originY;
        this.scale = scale;
    }

    /** Draws nothing if the game lacks the picture. */
    void picture(Canvas canvas, String name, float x, float y) {
        Patch patch = pictures.find(name);
        if (patch != null) {
            corner(canvas, patch, x - patch.left(), y - patch.top());
        }
    }

    /** By its top left corner, whatever its origin. */
    void corner(Canvas canvas, Patch patch, float x, float y) {
        float tall = scale * Pictures.PIXEL_ASPECT;
        canvas.image(
                patch.bitmap(),
                originX + x * scale,
                originY + y * tall,
                patch.width() * scale,
                patch.height() * tall,
                Colours.WHITE);
    }

    /** Up to three digits and a sign, ending at {@code right}. */
    void number(Canvas canvas, List<String> digits, int value, float right, float y) {
        Patch zero = pictures.find(digits.get(0));
        int step = zero == null ? 0 : zero.width();
        int rest = Math.abs(Math.max(-99, Math.min(999, value)));
        float x = right;
        do {
            x -= step;
            picture(canvas, digits.get(rest % 10), x, y);
            rest /= 10;
        } while (rest > 0);
        if (value < 0) {
            picture(canvas, "STTMINUS", x - 8, y);
        }
    }
}
