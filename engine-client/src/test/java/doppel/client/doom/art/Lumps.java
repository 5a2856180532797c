package doppel.client.doom.art;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** Writes graphics as the Unofficial Doom Specs and the PNG standard lay them out. */
final class Lumps {
    private Lumps() {}

    /** Every index is the grey of that value. */
    static byte[] greyPalette() {
        byte[] palette = new byte[768];
        for (int i = 0; i < palette.length; i++) {
            palette[i] = (byte) (i / 3);
        }
        return palette;
    }

    /** Each column is its bytes as stored, without the end marker. */
    static byte[] patch(int height, int left, int top, int[]... columns) {
        int bytes =
                8 + Arrays.stream(columns).mapToInt(column -> column.length + 5).sum();
        ByteBuffer lump = ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.of(columns.length, height, left, top).forEach(value -> lump.putShort((short) value));
        lump.position(8 + 4 * columns.length);
        for (int x = 0; x < columns.length; x++) {
            lump.putInt(8 + 4 * x, lump.position());
            IntStream.of(columns[x]).forEach(value -> lump.put((byte) value));
            lump.put((byte) 0xff);
        }
        return lump.array();
    }

    /** One pixel tall, with its origin at the top left. */
    static byte[] row(int... indexes) {
        return patch(
                1,
                0,
                0,
                IntStream.of(indexes)
                        .mapToObj(index -> new int[] {0, 1, 0, index, 0})
                        .toArray(int[][]::new));
    }

    /** A PNG whose header claims a size, and whose rows are those given, each with its filter byte. */
    static byte[] png(int width, int height, int left, int top, byte[] rows) {
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(deflated)) {
            out.write(rows);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        png.writeBytes(HexFormat.of().parseHex("89504e470d0a1a0a"));
        chunk(
                png,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put((byte) 8)
                        .put((byte) 6)
                        .array());
        chunk(png, "grAb", ByteBuffer.allocate(8).putInt(left).putInt(top).array());
        chunk(png, "IDAT", deflated.toByteArray());
        chunk(png, "IEND", new byte[0]);
        return png.toByteArray();
    }

    /** Grey 200, a clear pixel, and a colour closest to grey 10. Its origin is 3,-7. */
    static byte[] smallPng() {
        return png(3, 1, 3, -7, HexFormat.of().parseHex("00" + "c8c8c8ff" + "ffffff00" + "0b0a09ff"));
    }

    private static void chunk(ByteArrayOutputStream png, String type, byte[] body) {
        ByteBuffer chunk = ByteBuffer.allocate(12 + body.length)
                .putInt(body.length)
                .put(type.getBytes(UTF_8))
                .put(body);
        CRC32 checksum = new CRC32();
        checksum.update(chunk.array(), 4, 4 + body.length);
        png.writeBytes(chunk.putInt((int) checksum.getValue()).array());
    }

    static int[] pixels(Picture picture) {
        return IntStream.range(0, picture.area())
                .map(i -> picture.index(i % picture.width(), i / picture.width()))
                .toArray();
    }
}
