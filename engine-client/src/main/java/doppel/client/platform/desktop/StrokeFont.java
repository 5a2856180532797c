package doppel.client.platform.desktop;

import doppel.client.platform.canvas.Glyph;
import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBEasyFont;

/** The last resort on a machine with no fonts: stb's built-in ASCII letters, and a question mark for all else. */
final class StrokeFont {
    private static final int CELL_HEIGHT = 12;
    private static final int VERTEX_BYTES = 16;

    private StrokeFont() {}

    static Glyph draw(int codePoint, int linePixels) {
        String letter = codePoint >= ' ' && codePoint <= '~' ? Character.toString(codePoint) : "?";
        int scale = Math.max(1, Math.round(linePixels / (CELL_HEIGHT + 3f)));
        int advance = STBEasyFont.stb_easy_font_width(letter) * scale;
        int width = advance + scale;
        int height = CELL_HEIGHT * scale;
        ByteBuffer vertices = BufferUtils.createByteBuffer(4096);
        ByteBuffer coverage = ByteBuffer.allocate(width * height);
        int strokes = STBEasyFont.stb_easy_font_print(0, 0, letter, null, vertices);
        for (int stroke = 0; stroke < strokes; stroke++) {
            int from = stroke * 4 * VERTEX_BYTES;
            int to = from + 2 * VERTEX_BYTES;
            int right = Math.min(width, Math.round(vertices.getFloat(to)) * scale);
            int bottom = Math.min(height, Math.round(vertices.getFloat(to + 4)) * scale);
            for (int y = Math.round(vertices.getFloat(from + 4)) * scale; y < bottom; y++) {
                for (int x = Math.round(vertices.getFloat(from)) * scale; x < right; x++) {
                    coverage.put(y * width + x, (byte) 0xFF);
                }
            }
        }
        return Glyph.of(coverage, width, height, 0, (linePixels - 7 * scale) / 2, advance);
    }
}
