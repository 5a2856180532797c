package doppel.client.platform.canvas;

/** The platform's lettering. */
public interface Fonts {
    // Fonts disagree on how tall a line is. Sizing all of them by the em keeps layouts the same on every system.
    float EM_PER_LINE = 0.78f;
    /** From a line's top, as a share of its height. */
    float BASELINE = 0.78f;

    /** A character that no font has is drawn as some sign of that. */
    Glyph draw(int codePoint, Font.Face face, int linePixels);
}
