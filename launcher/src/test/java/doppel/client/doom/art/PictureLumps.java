package doppel.client.doom.art;

import java.nio.ByteBuffer;

/** Lets the fuzz targets reach this package's decoders, without the cost of a new {@link Art} for each input. */
public final class PictureLumps {
    private final PngDecoder png = new PngDecoder(Palette.read(ByteBuffer.allocate(768)));

    public Picture decode(byte[] lump) {
        ByteBuffer data = ByteBuffer.wrap(lump);
        if (PngDecoder.isPng(data)) {
            return png.decode(data);
        }
        return lump.length < 64 * 64 ? PatchDecoder.decode(data).mirrored() : FlatDecoder.decode(data);
    }
}
