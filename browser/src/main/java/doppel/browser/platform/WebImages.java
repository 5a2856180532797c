package doppel.browser.platform;

import ar.com.hjg.pngj.ImageInfo;
import ar.com.hjg.pngj.ImageLineHelper;
import ar.com.hjg.pngj.ImageLineInt;
import ar.com.hjg.pngj.PngReaderInt;
import ar.com.hjg.pngj.chunks.PngChunkTRNS;
import doppel.client.platform.gl.Image;
import doppel.client.platform.gl.ImageCodec;
import doppel.common.DoppelException;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.util.Base64;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.typedarrays.Uint8ClampedArray;

/** Writes pictures through a canvas. It reads PNG with PNGJ, as a frame cannot wait for the browser's decoder. */
final class WebImages implements ImageCodec {
    private static final int OPAQUE = 255;

    @Override
    public Image decode(byte[] file) {
        try {
            PngReaderInt png = new PngReaderInt(new ByteArrayInputStream(file));
            png.setCrcCheckDisabled();
            ImageCodec.requireSize(png.imgInfo.cols, png.imgInfo.rows);
            ByteBuffer rgba = ByteBuffer.allocate(png.imgInfo.cols * png.imgInfo.rows * Image.CHANNELS);
            for (int row = 0; row < png.imgInfo.rows; row++) {
                ImageLineInt line = png.readRowInt();
                PngChunkTRNS clear = png.getMetadata().getTRNS();
                if (png.imgInfo.indexed) {
                    int[] samples =
                            ImageLineHelper.palette2rgb(line, png.getMetadata().getPLTE(), clear, null);
                    add(samples, new ImageInfo(png.imgInfo.cols, 1, Byte.SIZE, clear != null), null, rgba);
                } else {
                    add(line.getScanline(), png.imgInfo, clear, rgba);
                }
            }
            return new Image(png.imgInfo.cols, png.imgInfo.rows, rgba.array());
        } catch (RuntimeException e) {
            throw new DoppelException("the picture is damaged, or is no PNG (" + e.getMessage() + ")", e);
        }
    }

    /** @param clear names the one colour that is clear, in a picture with no alpha */
    private static void add(int[] samples, ImageInfo format, @Nullable PngChunkTRNS clear, ByteBuffer rgba) {
        int most = (1 << format.bitDepth) - 1;
        int step = format.greyscale ? 0 : 1;
        int[] key = clear == null ? new int[0] : format.greyscale ? new int[] {clear.getGray()} : clear.getRGB();
        for (int at = 0; at < format.samplesPerRow; at += format.channels) {
            boolean keyed = key.length > 0;
            for (int channel = 0; channel < 3; channel++) {
                rgba.put((byte) (samples[at + channel * step] * OPAQUE / most));
                keyed = keyed && samples[at + channel * step] == key[channel * step];
            }
            rgba.put((byte) (format.alpha ? samples[at + format.channels - 1] * OPAQUE / most : keyed ? 0 : OPAQUE));
        }
    }

    @Override
    public byte[] png(Image image) {
        return encode(image, "image/png");
    }

    @Override
    public byte[] jpeg(Image image) {
        return encode(image, "image/jpeg");
    }

    private static byte[] encode(Image image, String type) {
        HTMLCanvasElement canvas = (HTMLCanvasElement) HTMLDocument.current().createElement("canvas");
        canvas.setWidth(image.width());
        canvas.setHeight(image.height());
        Uint8ClampedArray pixels =
                new Uint8ClampedArray(Int8Array.copyFromJavaArray(image.rgba()).getBuffer());
        ((CanvasRenderingContext2D) canvas.getContext("2d")).putImageData(new ImageData(pixels, image.width()), 0, 0);
        String url = canvas.toDataURL(type, JPEG_QUALITY / 100.0);
        return Base64.getDecoder().decode(url.substring(url.indexOf(',') + 1));
    }
}
