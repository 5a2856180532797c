package doppel.client.platform.gl;

import static org.lwjgl.opengl.GL33C.*;

import doppel.common.DoppelException;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImage;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;

/** Pixels of four bytes each, top row first. Coded by stb, since AWT and GLFW cannot share a process on macOS. */
public record Image(int width, int height, byte[] rgba) {
    private static final int CHANNELS = 4;
    private static final int JPEG_QUALITY = 85;
    private static final long MOST_DECODED_PIXELS = 1 << 25;

    private interface Encoder {
        boolean encode(STBIWriteCallback sink, ByteBuffer pixels);
    }

    /** Reads the bound framebuffer, made opaque. */
    public static Image capture(int width, int height) {
        int stride = width * CHANNELS;
        byte[] rgba = new byte[stride * height];
        ByteBuffer upsideDown = MemoryUtil.memAlloc(rgba.length);
        glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, upsideDown);
        for (int row = 0; row < height; row++) {
            upsideDown.get((height - 1 - row) * stride, rgba, row * stride, stride);
        }
        MemoryUtil.memFree(upsideDown);
        for (int alpha = CHANNELS - 1; alpha < rgba.length; alpha += CHANNELS) {
            rgba[alpha] = (byte) 0xff;
        }
        return new Image(width, height, rgba);
    }

    /** Reads a PNG or a JPEG; empty if it is damaged or absurdly large. */
    public static Optional<Image> decode(byte[] file) {
        ByteBuffer input = MemoryUtil.memAlloc(file.length).put(0, file);
        try {
            int[] width = {0};
            int[] height = {0};
            int[] channels = {0};
            if (!STBImage.stbi_info_from_memory(input, width, height, channels)
                    || (long) width[0] * height[0] > MOST_DECODED_PIXELS) {
                return Optional.empty();
            }
            ByteBuffer pixels = STBImage.stbi_load_from_memory(input, width, height, channels, CHANNELS);
            if (pixels == null) {
                return Optional.empty();
            }
            byte[] rgba = new byte[pixels.remaining()];
            pixels.get(0, rgba);
            STBImage.stbi_image_free(pixels);
            return Optional.of(new Image(width[0], height[0], rgba));
        } finally {
            MemoryUtil.memFree(input);
        }
    }

    /** A pixel as {@code 0xRRGGBB}. */
    public int rgb(int x, int y) {
        int at = (y * width + x) * CHANNELS;
        return (rgba[at] & 0xff) << 16 | (rgba[at + 1] & 0xff) << 8 | (rgba[at + 2] & 0xff);
    }

    public byte[] png() {
        return encode(
                (sink, pixels) -> STBImageWrite.stbi_write_png_to_func(sink, 0, width, height, CHANNELS, pixels, 0));
    }

    public byte[] jpeg() {
        return encode((sink, pixels) ->
                STBImageWrite.stbi_write_jpg_to_func(sink, 0, width, height, CHANNELS, pixels, JPEG_QUALITY) != 0);
    }

    private byte[] encode(Encoder encoder) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ByteBuffer pixels = MemoryUtil.memAlloc(rgba.length).put(0, rgba);
        try (STBIWriteCallback sink = STBIWriteCallback.create((context, address, size) -> {
            byte[] piece = new byte[size];
            STBIWriteCallback.getData(address, size).get(piece);
            file.writeBytes(piece);
        })) {
            if (!encoder.encode(sink, pixels)) {
                throw new DoppelException("cannot encode a picture of %dx%d".formatted(width, height));
            }
            return file.toByteArray();
        } finally {
            MemoryUtil.memFree(pixels);
        }
    }
}
