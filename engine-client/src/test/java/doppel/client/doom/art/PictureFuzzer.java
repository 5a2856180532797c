package doppel.client.doom.art;

import doppel.common.DoppelException;
import java.nio.ByteBuffer;

/** The target for fuzzing the picture decoders. They may refuse an input, and nothing worse. */
public final class PictureFuzzer {
    private static final PngDecoder PNG = new PngDecoder(Palette.read(ByteBuffer.wrap(Lumps.greyPalette())));

    private PictureFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        accepts(input);
    }

    static boolean accepts(byte[] input) {
        ByteBuffer lump = ByteBuffer.wrap(input);
        try {
            Picture picture = PngDecoder.isPng(lump) ? PNG.decode(lump) : PatchDecoder.decode(lump);
            return picture.mirrored().area() > 0;
        } catch (DoppelException refused) {
            return false;
        }
    }
}
