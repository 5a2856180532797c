package doppel.client.platform.canvas;

import doppel.client.platform.canvas.Font.Face;
import io.netty.util.collection.IntObjectHashMap;

/** Remembers each character that the fonts have drawn. */
final class Glyphs {
    private static final int MAX_LINE_PIXELS = 511;
    private static final int MAX_REMEMBERED = 8192;

    private final Fonts fonts;
    private final IntObjectHashMap<Glyph> drawn = new IntObjectHashMap<>();

    Glyphs(Fonts fonts) {
        this.fonts = fonts;
    }

    Glyph get(int codePoint, Face face, int linePixels) {
        int pixels = Math.max(1, Math.min(MAX_LINE_PIXELS, linePixels));
        int key = (pixels << 2 | face.ordinal()) << 21 | codePoint;
        // The map hashes by a key's low bits, where every size of a letter would collide.
        int spread = Integer.reverse(key * 0x9E3779B1);
        Glyph glyph = drawn.get(spread);
        if (glyph == null) {
            if (drawn.size() == MAX_REMEMBERED) {
                drawn.clear();
            }
            glyph = draw(codePoint, face, pixels);
            drawn.put(spread, glyph);
        }
        return glyph;
    }

    private Glyph draw(int codePoint, Face face, int pixels) {
        if (Character.isISOControl(codePoint) || Character.getType(codePoint) == Character.FORMAT) {
            return Glyph.NOTHING;
        }
        return fonts.draw(codePoint, face, pixels);
    }
}
