package doppel.client.platform.canvas;

import static doppel.client.platform.gl.Gl.*;

import doppel.client.platform.Platform;

/** Draws into the bound framebuffer, between {@link #begin} and {@link #end}. Edges and glyphs land on whole pixels. */
public final class GlCanvas implements Canvas, AutoCloseable {
    /** Past its least size the canvas gains some room as well as scale, or a large display would look like a toy. */
    private static final float GROWTH = 0.72f;

    private final Batch batch = new Batch();
    private final Bitmap blank = new Bitmap(1, 1, (x, y) -> Colours.WHITE);
    private final Glyphs glyphs = new Glyphs(Platform.find(Fonts.class));
    private int pixelsWide;
    private int pixelsHigh;
    private float scale = 1;

    public void begin(int pixelsWide, int pixelsHigh) {
        this.pixelsWide = pixelsWide;
        this.pixelsHigh = pixelsHigh;
        float fit = Math.min(pixelsWide / MIN_WIDTH, pixelsHigh / MIN_HEIGHT);
        scale = fit <= 1 ? fit : 1 + (fit - 1) * GROWTH;
        batch.begin(pixelsWide, pixelsHigh);
    }

    public void end() {
        batch.end();
    }

    public float pixelsPerUnit() {
        return scale;
    }

    @Override
    public float width() {
        return pixelsWide / scale;
    }

    @Override
    public float height() {
        return pixelsHigh / scale;
    }

    private int pixel(float units) {
        return Math.round(units * scale);
    }

    @Override
    public void gradient(float x, float y, float width, float height, int left, int right) {
        if (width > 0 && height > 0) {
            int x2 = Math.max(pixel(x) + 1, pixel(x + width));
            int y2 = Math.max(pixel(y) + 1, pixel(y + height));
            quad(blank, pixel(x), pixel(y), x2, y2, left, right);
        }
    }

    @Override
    public void image(Bitmap image, float x, float y, float width, float height, int tint) {
        quad(image, pixel(x), pixel(y), pixel(x + width), pixel(y + height), tint, tint);
    }

    private void quad(Bitmap bitmap, int x1, int y1, int x2, int y2, int left, int right) {
        batch.prepare(bitmap);
        int u1 = bitmap.atlasX;
        int v1 = bitmap.atlasY;
        int u2 = u1 + bitmap.width();
        int v2 = v1 + bitmap.height();
        batch.vertex(x1, y1, u1, v1, left);
        batch.vertex(x2, y1, u2, v1, right);
        batch.vertex(x2, y2, u2, v2, right);
        batch.vertex(x1, y1, u1, v1, left);
        batch.vertex(x2, y2, u2, v2, right);
        batch.vertex(x1, y2, u1, v2, left);
    }

    @Override
    public void line(float x1, float y1, float x2, float y2, float thickness, int colour) {
        float length = (float) Math.sqrt((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1));
        if (length > 0) {
            float half = Math.max(1, pixel(thickness)) / scale / 2;
            float dx = (y1 - y2) / length * half;
            float dy = (x2 - x1) / length * half;
            triangle(x1 + dx, y1 + dy, x2 + dx, y2 + dy, x2 - dx, y2 - dy, colour);
            triangle(x1 + dx, y1 + dy, x2 - dx, y2 - dy, x1 - dx, y1 - dy, colour);
        }
    }

    @Override
    public void triangle(float x1, float y1, float x2, float y2, float x3, float y3, int colour) {
        batch.prepare(blank);
        batch.vertex(x1 * scale, y1 * scale, blank.atlasX, blank.atlasY, colour);
        batch.vertex(x2 * scale, y2 * scale, blank.atlasX, blank.atlasY, colour);
        batch.vertex(x3 * scale, y3 * scale, blank.atlasX, blank.atlasY, colour);
    }

    @Override
    public void text(CharSequence text, int start, int end, float x, float y, Font font, int colour) {
        int pen = pixel(x);
        for (int at = start; at < end && pen < pixelsWide; ) {
            int codePoint = Character.codePointAt(text, at);
            Glyph glyph = glyphs.get(codePoint, font.face(), pixel(font.size()));
            Bitmap ink = glyph.image();
            if (ink != null) {
                int left = pen + glyph.left();
                int top = pixel(y) + glyph.top();
                quad(ink, left, top, left + ink.width(), top + ink.height(), colour, colour);
            }
            pen += glyph.advance();
            at += Character.charCount(codePoint);
        }
    }

    @Override
    public float advance(int codePoint, Font font) {
        return glyphs.get(codePoint, font.face(), pixel(font.size())).advance() / scale;
    }

    @Override
    public void clip(float x, float y, float width, float height) {
        batch.flush();
        GL.enable(GL_SCISSOR_TEST);
        int bottom = pixel(y + height);
        GL.scissor(
                pixel(x),
                pixelsHigh - bottom,
                Math.max(0, pixel(x + width) - pixel(x)),
                Math.max(0, bottom - pixel(y)));
    }

    @Override
    public void unclip() {
        batch.flush();
        GL.disable(GL_SCISSOR_TEST);
    }

    @Override
    public void close() {
        batch.close();
    }
}
