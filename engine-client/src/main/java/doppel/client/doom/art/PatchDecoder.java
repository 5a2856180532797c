package doppel.client.doom.art;

import doppel.common.DoppelException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Doom's picture format: columns, each a list of posts of opaque pixels. */
final class PatchDecoder {
    private static final int HEADER_BYTES = 8;
    private static final int END_OF_COLUMN = 0xff;

    /** A post's top, its length, and a byte of padding before its pixels. One more follows them. */
    private static final int POST_HEADER_BYTES = 3;

    private PatchDecoder() {}

    static Picture decode(ByteBuffer data) {
        ByteBuffer lump = data.duplicate().order(ByteOrder.LITTLE_ENDIAN);
        if (lump.limit() < HEADER_BYTES) {
            throw new DoppelException("it has only " + lump.limit() + " bytes");
        }
        int width = lump.getShort(0);
        int height = lump.getShort(2);
        if (HEADER_BYTES + 4 * width > lump.limit()) {
            throw new DoppelException("it is too short for its " + width + " columns");
        }
        short[] pixels = Picture.clearPixels(width, height);
        for (int x = 0; x < width; x++) {
            readColumn(lump, x, width, pixels);
        }
        return new Picture(width, lump.getShort(4), lump.getShort(6), pixels);
    }

    private static void readColumn(ByteBuffer lump, int x, int width, short[] pixels) {
        int height = pixels.length / width;
        int at = lump.getInt(HEADER_BYTES + 4 * x);
        int top = -1;
        // Columns can share their posts, so a short lump could ask for any amount of work.
        int work = 4 * height + 1024;
        while (byteAt(lump, at, x) != END_OF_COLUMN) {
            int start = byteAt(lump, at, x);
            int length = byteAt(lump, at + 1, x);
            // A tall picture gets past row 254 with posts that count from the one before.
            top = start <= top ? top + start : start;
            work -= length + 1;
            if (work < 0) {
                throw new DoppelException("column " + x + " is far longer than the picture is tall");
            }
            for (int y = top; y < Math.min(top + length, height); y++) {
                pixels[y * width + x] = (short) byteAt(lump, at + POST_HEADER_BYTES + y - top, x);
            }
            at += POST_HEADER_BYTES + length + 1;
        }
    }

    private static int byteAt(ByteBuffer lump, int at, int column) {
        if (at < 0 || at >= lump.limit()) {
            throw new DoppelException("column " + column + " runs outside the lump");
        }
        return lump.get(at) & 0xff;
    }
}
