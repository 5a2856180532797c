package doppel.browser.platform;

import doppel.client.platform.canvas.Font;
import doppel.client.platform.canvas.Fonts;
import doppel.client.platform.canvas.Glyph;
import doppel.client.platform.gl.Image;
import java.nio.ByteBuffer;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.TextMetrics;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.typedarrays.Int8Array;

/** The browser's fonts, drawn on a canvas that is never shown. */
final class WebFonts implements Fonts {
    private static final int SIDE = 512;

    private final CanvasRenderingContext2D pen;

    WebFonts() {
        HTMLCanvasElement canvas = (HTMLCanvasElement) HTMLDocument.current().createElement("canvas");
        canvas.setWidth(SIDE);
        canvas.setHeight(SIDE);
        pen = readableContext(canvas);
    }

    @JSBody(params = "canvas", script = "return canvas.getContext('2d', { willReadFrequently: true });")
    private static native CanvasRenderingContext2D readableContext(HTMLCanvasElement canvas);

    @Override
    public Glyph draw(int codePoint, Font.Face face, int linePixels) {
        String letter = Character.toString(codePoint);
        pen.setFont((face == Font.Face.BOLD ? "bold " : "") + linePixels * EM_PER_LINE + "px "
                + (face == Font.Face.MONO ? "monospace" : "system-ui, sans-serif"));
        TextMetrics size = pen.measureText(letter);
        int left = (int) Math.ceil(size.getActualBoundingBoxLeft());
        int ascent = (int) Math.ceil(size.getActualBoundingBoxAscent());
        int width = Math.min(SIDE, left + (int) Math.ceil(size.getActualBoundingBoxRight()));
        int height = Math.min(SIDE, ascent + (int) Math.ceil(size.getActualBoundingBoxDescent()));
        int advance = (int) Math.round(size.getWidth());
        if (width <= 0 || height <= 0) {
            return new Glyph(null, 0, 0, advance);
        }
        pen.clearRect(0, 0, width, height);
        pen.fillText(letter, left, ascent);
        byte[] rgba =
                new Int8Array(pen.getImageData(0, 0, width, height).getData().getBuffer()).copyToJavaArray();
        ByteBuffer coverage = ByteBuffer.allocate(width * height);
        for (int alpha = Image.CHANNELS - 1; alpha < rgba.length; alpha += Image.CHANNELS) {
            coverage.put(rgba[alpha]);
        }
        return Glyph.of(coverage, width, height, -left, Math.round(linePixels * BASELINE) - ascent, advance);
    }
}
