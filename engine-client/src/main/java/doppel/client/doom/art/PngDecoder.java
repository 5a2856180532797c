package doppel.client.doom.art;

import doppel.client.platform.gl.ImageCodec;
import doppel.common.DoppelException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** PNG graphics, brought into a palette. A {@code grAb} chunk gives the origin. */
final class PngDecoder {
    private static final long SIGNATURE = 0x89504e470d0a1a0aL;
    private static final int SIGNATURE_BYTES = 8;
    private static final int CHUNK_HEADER_BYTES = 8;
    private static final int CHECKSUM_BYTES = 4;
    private static final int HEADER = 0x49484452; // IHDR
    private static final int DATA = 0x49444154; // IDAT
    private static final int ORIGIN = 0x67724162; // grAb
    private static final int END = 0x49454e44; // IEND
    private static final int APPLE_VARIANT = 0x43674249; // CgBI
    private static final int MOST_BYTES_A_PIXEL = 8;

    private final Palette palette;

    /** By 18 bits of colour: the colour last matched there, and its index in the low byte. */
    private final int[] matches = new int[1 << 18];

    PngDecoder(Palette palette) {
        this.palette = palette;
        Arrays.fill(matches, palette.nearest(0));
    }

    static boolean isPng(ByteBuffer lump) {
        return lump.limit() >= SIGNATURE_BYTES
                && lump.duplicate().order(ByteOrder.BIG_ENDIAN).getLong(0) == SIGNATURE;
    }

    Picture decode(ByteBuffer lump) {
        List<Chunk> chunks = chunks(lump.duplicate().order(ByteOrder.BIG_ENDIAN));
        if (chunks.isEmpty() || !chunks.get(0).isPair(HEADER)) {
            throw new DoppelException("the PNG has no header");
        }
        int width = chunks.get(0).body().getInt(0);
        int height = chunks.get(0).body().getInt(4);
        Picture.requireSize(width, height);
        requireBoundedData(chunks, ((long) width * MOST_BYTES_A_PIXEL + 4) * height + 64);
        ByteBuffer origin = chunks.stream()
                .filter(chunk -> chunk.isPair(ORIGIN))
                .map(Chunk::body)
                .findFirst()
                .orElse(ByteBuffer.allocate(8));
        return new Picture(width, (short) origin.getInt(0), (short) origin.getInt(4), pixels(lump, width, height));
    }

    private record Chunk(int type, ByteBuffer body) {
        /** Whether it has that type and starts with two numbers. */
        boolean isPair(int wanted) {
            return type == wanted && body.limit() >= 8;
        }
    }

    private static List<Chunk> chunks(ByteBuffer png) {
        List<Chunk> chunks = new ArrayList<>();
        int at = SIGNATURE_BYTES;
        while (png.limit() - at >= CHUNK_HEADER_BYTES) {
            int length = png.getInt(at);
            int type = png.getInt(at + 4);
            at += CHUNK_HEADER_BYTES;
            if (type == END) {
                return chunks;
            }
            if (type == APPLE_VARIANT) {
                throw new DoppelException("the PNG is in Apple's own variant");
            }
            if (length < 0 || length > png.limit() - at - CHECKSUM_BYTES) {
                break;
            }
            chunks.add(new Chunk(type, png.slice(at, length)));
            at += length + CHECKSUM_BYTES;
        }
        throw new DoppelException("the PNG is cut short");
    }

    /** A decoder grows its buffer for as long as the data inflates, whatever the header said. */
    private static void requireBoundedData(List<Chunk> chunks, long mostBytes) {
        Inflater inflater = new Inflater();
        byte[] discarded = new byte[1 << 14];
        try {
            for (Chunk chunk : chunks) {
                if (chunk.type() == DATA) {
                    inflater.setInput(chunk.body());
                    while (inflater.inflate(discarded) > 0) {
                        if (inflater.getBytesWritten() > mostBytes) {
                            throw new DoppelException("the PNG holds more data than its size needs");
                        }
                    }
                }
            }
        } catch (DataFormatException e) {
            throw new DoppelException("the PNG's data is damaged", e);
        } finally {
            inflater.end();
        }
    }

    private short[] pixels(ByteBuffer lump, int width, int height) {
        byte[] png = new byte[lump.limit()];
        lump.get(0, png);
        ByteBuffer rgba = ByteBuffer.wrap(ImageCodec.INSTANCE.decode(png).rgba());
        short[] pixels = Picture.clearPixels(width, height);
        for (int i = 0; i < pixels.length; i++) {
            int pixel = rgba.getInt(4 * i);
            if ((pixel & 0xff) >= 0x80) {
                pixels[i] = match(pixel >>> 8);
            }
        }
        return pixels;
    }

    private short match(int rgb) {
        int slot = (rgb >> 6 & 0x3f000) | (rgb >> 4 & 0xfc0) | (rgb >> 2 & 0x3f);
        if (matches[slot] >>> 8 != rgb) {
            matches[slot] = rgb << 8 | palette.nearest(rgb);
        }
        return (short) (matches[slot] & 0xff);
    }
}
