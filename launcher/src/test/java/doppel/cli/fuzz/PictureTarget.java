package doppel.cli.fuzz;

import doppel.client.doom.art.Art;
import doppel.client.doom.art.PictureLumps;
import doppel.common.doom.content.InMemory;
import doppel.common.doom.wad.WadBuilder;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import javax.imageio.ImageIO;

/** One lump, decoded. Now and then it is also used as a picture, a sprite, a flat, a texture and a texture's patch. */
final class PictureTarget implements Target {
    /** Two columns of four pixels, the second in two posts. */
    private static final String PATCH =
            "0200040001000400" + "1000000019000000" + "0004000102030400ff" + "0001000500" + "0301000600ff";

    private static final int SHOWN_ONE_IN = 211;

    private final PictureLumps decoders = new PictureLumps();

    @Override
    public List<byte[]> seeds() {
        return List.of(
                HexFormat.of().parseHex(PATCH),
                new byte[64 * 64],
                png(BufferedImage.TYPE_INT_ARGB),
                png(BufferedImage.TYPE_BYTE_BINARY));
    }

    private static byte[] png(int type) {
        try {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            ImageIO.write(new BufferedImage(3, 2, type), "png", out);
            return out.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void read(byte[] input) {
        if (Arrays.hashCode(input) % SHOWN_ONE_IN == 0) {
            showEveryWay(input);
        }
        decoders.decode(input);
    }

    private static void showEveryWay(byte[] input) {
        WadBuilder wad =
                WadTarget.resources().lump("PLAYPAL", new byte[14 * 768]).lump("COLORMAP", new byte[34 * 256]);
        wad.lump("PIC", input).marker("S_START").lump("TROOA2A8", input).marker("S_END");
        wad.marker("F_START").lump("FLAT", input).marker("F_END");
        wad.marker("TX_START").lump("SINGLE", input).marker("TX_END");
        Art art = new Art(InMemory.content(wad.read()));
        List.of(
                        art.picture("PIC"),
                        art.flat("FLAT"),
                        art.texture("WALL"),
                        art.texture("SINGLE"),
                        art.sprite("TROO", 0, 7))
                .forEach(picture -> picture.index(picture.width() - 1, picture.height() - 1));
    }
}
