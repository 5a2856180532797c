package doppel.client.doom.menu;

import doppel.client.platform.canvas.Bitmap;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** The name in block letters, with its double close behind. */
final class Logo {
    private static final List<String> ROWS = List.of(
            "######.. .######. #######. #######. ####### ###....",
            "#######. ######## ######## ######## ####### ###....",
            "###.#### ###..### ###..### ###..### ###.... ###....",
            "###..### ###..### ###..### ###..### ###.... ###....",
            "###..### ###..### ######## ######## ######. ###....",
            "###..### ###..### #######. #######. ######. ###....",
            "###..### ###..### ###..... ###..... ###.... ###....",
            "###.#### ###..### ###..... ###..... ###.... ###....",
            "#######. ######## ###..... ###..... ####### #######",
            "######.. .######. ###..... ###..... ####### #######");
    private static final int[] FIRE = {
        0xFFFFF1B8,
        0xFFFFE08A,
        0xFFFFCB5C,
        0xFFFFB43E,
        0xFFFF9A2B,
        0xFFF57F20,
        0xFFE66419,
        0xFFD14B14,
        0xFFB83611,
        0xFF9C260E
    };
    private static final int DOUBLE = 0x7048C8E0;
    private static final float CELL = 6;
    private static final Bitmap FACE = bitmap(row -> FIRE[row]);
    private static final Bitmap SHAPE = bitmap(row -> Colours.WHITE);

    static final float HEIGHT = CELL * ROWS.size();

    private Logo() {}

    private static Bitmap bitmap(IntUnaryOperator colourOfRow) {
        return new Bitmap(
                ROWS.get(0).length(),
                ROWS.size(),
                (x, y) -> ROWS.get(y).charAt(x) == '#' ? colourOfRow.applyAsInt(y) : Colours.CLEAR);
    }

    static void draw(Canvas canvas, float x, float y) {
        float width = FACE.width() * CELL;
        canvas.image(SHAPE, x + 8, y + 8, width, HEIGHT, DOUBLE);
        canvas.image(SHAPE, x + 2, y + 2, width, HEIGHT, Colours.BLACK);
        canvas.image(FACE, x, y, width, HEIGHT, Colours.WHITE);
    }
}
