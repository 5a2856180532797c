package doppel.client.platform.gl;

import static doppel.client.platform.gl.Gl.*;

import doppel.common.DoppelException;
import java.nio.ByteBuffer;
import java.util.Optional;

/** Pixels of four bytes each, top row first. */
public record Image(int width, int height, byte[] rgba) {
    public static final int CHANNELS = 4;

    /** Reads the bound framebuffer, made opaque. */
    public static Image capture(int width, int height) {
        int stride = width * CHANNELS;
        byte[] rgba = new byte[stride * height];
        ByteBuffer upsideDown = DirectBuffer.allocate(rgba.length);
        GL.readPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, upsideDown);
        for (int row = 0; row < height; row++) {
            upsideDown.get((height - 1 - row) * stride, rgba, row * stride, stride);
        }

        for (int alpha = CHANNELS - 1; alpha < rgba.length; alpha += CHANNELS) {
            rgba[alpha] = (byte) 0xff;
        }
        return new Image(width, height, rgba);
    }

    /** Reads a PNG or a JPEG; empty if it is damaged or absurdly large. */
    public static Optional<Image> decode(byte[] file) {
        try {
            return Optional.of(ImageCodec.INSTANCE.decode(file));
        } catch (DoppelException unreadable) {
            return Optional.empty();
        }
    }

    /** A pixel as {@code 0xRRGGBB}. */
    public int rgb(int x, int y) {
        int at = (y * width + x) * CHANNELS;
        return (rgba[at] & 0xff) << 16 | (rgba[at + 1] & 0xff) << 8 | (rgba[at + 2] & 0xff);
    }

    public byte[] png() {
        return ImageCodec.INSTANCE.png(this);
    }

    public byte[] jpeg() {
        return ImageCodec.INSTANCE.jpeg(this);
    }
}
