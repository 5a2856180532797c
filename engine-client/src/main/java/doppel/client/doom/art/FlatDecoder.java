package doppel.client.doom.art;

import doppel.common.DoppelException;
import java.nio.ByteBuffer;

/** Doom's format for floors and ceilings: a square of indexes with no header. */
final class FlatDecoder {
    private static final int SIDE = 64;

    private FlatDecoder() {}

    static Picture decode(ByteBuffer lump) {
        int bytes = lump.limit();
        if (bytes < SIDE * SIDE) {
            throw new DoppelException("it has " + bytes + " bytes, and a flat needs " + SIDE * SIDE);
        }
        // Editors pad some flats, so only an exact square of 128, 256 and so on is taken as a larger one.
        boolean square = Integer.bitCount(bytes) == 1 && Integer.numberOfTrailingZeros(bytes) % 2 == 0;
        int side = square ? (int) Math.sqrt(bytes) : SIDE;
        short[] pixels = Picture.clearPixels(side, side);
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = (short) (lump.get(i) & 0xff);
        }
        return new Picture(side, 0, 0, pixels);
    }
}
