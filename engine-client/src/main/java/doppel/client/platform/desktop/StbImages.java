package doppel.client.platform.desktop;

import doppel.client.platform.gl.Image;
import doppel.client.platform.gl.ImageCodec;
import doppel.common.DoppelException;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImage;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;

/** Pictures coded by stb, since AWT and GLFW cannot share a process on macOS. */
public final class StbImages implements ImageCodec {
    private interface Encoder {
        boolean encode(STBIWriteCallback sink, ByteBuffer pixels);
    }

    @Override
    public Image decode(byte[] file) {
        ByteBuffer input = MemoryUtil.memAlloc(file.length).put(0, file);
        try {
            int[] width = {0};
            int[] height = {0};
            int[] channels = {0};
            STBImage.stbi_info_from_memory(input, width, height, channels);
            ImageCodec.requireSize(width[0], height[0]);
            ByteBuffer pixels = STBImage.stbi_load_from_memory(input, width, height, channels, Image.CHANNELS);
            if (pixels == null) {
                throw new DoppelException("the picture is damaged (" + STBImage.stbi_failure_reason() + ")");
            }
            byte[] rgba = new byte[pixels.remaining()];
            pixels.get(0, rgba);
            STBImage.stbi_image_free(pixels);
            return new Image(width[0], height[0], rgba);
        } finally {
            MemoryUtil.memFree(input);
        }
    }

    @Override
    public byte[] png(Image image) {
        return encode(
                image,
                (sink, pixels) -> STBImageWrite.stbi_write_png_to_func(
                        sink, 0, image.width(), image.height(), Image.CHANNELS, pixels, 0));
    }

    @Override
    public byte[] jpeg(Image image) {
        return encode(
                image,
                (sink, pixels) -> STBImageWrite.stbi_write_jpg_to_func(
                                sink, 0, image.width(), image.height(), Image.CHANNELS, pixels, JPEG_QUALITY)
                        != 0);
    }

    private static byte[] encode(Image image, Encoder encoder) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ByteBuffer pixels = MemoryUtil.memAlloc(image.rgba().length).put(0, image.rgba());
        try (STBIWriteCallback sink = STBIWriteCallback.create((context, address, size) -> {
            byte[] piece = new byte[size];
            STBIWriteCallback.getData(address, size).get(piece);
            file.writeBytes(piece);
        })) {
            if (!encoder.encode(sink, pixels)) {
                throw new DoppelException("cannot encode a picture of %dx%d".formatted(image.width(), image.height()));
            }
            return file.toByteArray();
        } finally {
            MemoryUtil.memFree(pixels);
        }
    }
}
