package doppel.client.platform.widget;

import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Font;
import doppel.client.platform.canvas.Font.Face;

/** The colours and fonts that menus and overlays share. */
public final class Theme {
    public static final int TEXT = 0xFFEDE6DA;
    public static final int MUTED = 0xFFA39B90;
    public static final int FAINT = 0xFF6B655E;
    public static final int ACCENT = 0xFFFFA23A;
    public static final int GOOD = 0xFF7FD66B;
    public static final int BAD = 0xFFFF6A55;
    public static final int HIGHLIGHT = 0xE0A32B12;
    public static final int PANEL = 0xEA12100F;
    public static final int WELL = 0x90000000;
    public static final int EDGE = 0xFF3A332E;
    public static final int SHADE = 0x90000000;

    public static final Font BODY = new Font(Face.PLAIN, 17);
    public static final Font STRONG = new Font(Face.BOLD, 17);
    public static final Font SMALL = new Font(Face.PLAIN, 14);
    public static final Font SMALL_STRONG = new Font(Face.BOLD, 14);
    public static final Font MONO = new Font(Face.MONO, 15);

    private Theme() {}

    public static void panel(Canvas canvas, float x, float y, float width, float height) {
        canvas.fill(x, y, width, height, PANEL);
        canvas.outline(x, y, width, height, EDGE);
        canvas.gradient(x, y, width, 2, ACCENT, HIGHLIGHT);
    }
}
