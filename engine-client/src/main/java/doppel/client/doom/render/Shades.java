package doppel.client.doom.render;

import doppel.client.doom.art.Art;
import doppel.client.doom.art.Palette;
import doppel.client.doom.scene.Viewer;
import doppel.client.platform.gl.DirectBuffer;
import doppel.client.platform.gl.Texture;
import doppel.common.doom.content.Content;
import doppel.common.doom.wad.Lump;
import doppel.common.doom.wad.Namespace;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The colour of every palette index at every light, as a texture. Tints, powers and underwater colormaps rewrite this
 * small table, and so cost nothing for each pixel.
 */
final class Shades implements AutoCloseable {
    private static final int ROWS = 32;
    /** One more column, since a clear pixel in a solid wall is looked up too. */
    private static final int COLUMNS = TextureAtlas.CLEAR + 1;

    private final Texture texture = new Texture(Texture.Format.RGBA, COLUMNS, ROWS);
    private final ByteBuffer texels =
            DirectBuffer.allocate(COLUMNS * ROWS * Integer.BYTES).order(ByteOrder.BIG_ENDIAN);
    private final Art art;
    private final byte[] usualColormap;
    private final Content content;

    private int shownTint = -1;
    private int shownRow;
    private double gamma = 1;
    private final int[] curve = IntStream.range(0, 256).toArray();
    private String shownName = "";
    private byte[] colormap;

    Shades(Art art, Content content) {
        this.art = art;
        this.content = content;
        usualColormap = art.colormap();
        colormap = usualColormap;
    }

    /** Above 1 it lifts dark colours most, and leaves black and white as they are. */
    void setGamma(double wanted) {
        if (wanted != gamma) {
            gamma = wanted;
            Arrays.setAll(curve, level -> (int) Math.round(255 * Math.pow(level / 255.0, 1 / gamma)));
            shownTint = -1;
        }
    }

    /** A name that is no colormap's gives the usual one. */
    void bind(int tint, int fixedRow, String colormapName) {
        boolean renamed = !colormapName.equals(shownName);
        if (renamed) {
            colormap = content.lump(Namespace.COLORMAPS, colormapName)
                    .filter(lump -> lump.size() >= (ROWS + 1) * Palette.SIZE)
                    .map(Lump::bytes)
                    .orElse(usualColormap);
        }
        if (renamed || tint != shownTint || fixedRow != shownRow) {
            shownTint = tint;
            shownRow = fixedRow;
            shownName = colormapName;
            write(art.palette(tint), fixedRow);
        }
        texture.bind(Programs.SHADES_UNIT);
    }

    @Override
    public void close() {
        texture.close();
    }

    private void write(Palette palette, int fixedRow) {
        texels.clear();
        for (int row = 0; row < ROWS; row++) {
            int start = (fixedRow == Viewer.NO_FIXED_ROW ? row : fixedRow) * Palette.SIZE;
            for (int column = 0; column < COLUMNS; column++) {
                int rgb = palette.rgb(colormap[start + column % Palette.SIZE] & 0xff);
                texels.putInt(
                        curve[rgb >> 16 & 0xff] << 24 | curve[rgb >> 8 & 0xff] << 16 | curve[rgb & 0xff] << 8 | 0xff);
            }
        }
        texture.write(0, 0, COLUMNS, ROWS, texels.flip());
    }
}
