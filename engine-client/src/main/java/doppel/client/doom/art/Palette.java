package doppel.client.doom.art;

import doppel.common.doom.world.PlayerColour;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** The 256 colours that pictures index, and the tables that are derived from them. */
public final class Palette {
    public static final int SIZE = 256;

    /** A colormap's rows: 32 from full light to dark, one for invulnerability, and one of black. */
    static final int COLORMAP_ROWS = 34;

    static final int BYTES = SIZE * 3;

    private static final int LIGHT_ROWS = 32;
    private static final int RAMP = 16;

    private final int[] colours;

    /** Takes over 256 colours, each 0xRRGGBB. */
    Palette(int[] colours) {
        this.colours = colours;
    }

    /** From {@link #BYTES} bytes of red, green and blue. */
    static Palette read(ByteBuffer lump) {
        int[] colours = new int[SIZE];
        Arrays.setAll(
                colours,
                i -> (lump.get(3 * i) & 0xff) << 16 | (lump.get(3 * i + 1) & 0xff) << 8 | (lump.get(3 * i + 2) & 0xff));
        return new Palette(colours);
    }

    /** Whether an index is one of those that a player's colour replaces. */
    static boolean isSuit(int index) {
        return PlayerColour.SPRITE_RAMP <= index && index < PlayerColour.SPRITE_RAMP + RAMP;
    }

    /** As 0xRRGGBB. */
    public int rgb(int index) {
        return colours[index];
    }

    /** The index of the closest colour to a 0xRRGGBB. */
    public int nearest(int rgb) {
        int best = 0;
        int least = Integer.MAX_VALUE;
        for (int index = 0; index < SIZE && least > 0; index++) {
            int colour = colours[index];
            int red = (colour >> 16) - (rgb >> 16 & 0xff);
            int green = (colour >> 8 & 0xff) - (rgb >> 8 & 0xff);
            int blue = (colour & 0xff) - (rgb & 0xff);
            // The second term keeps a darkened colour in its own hue.
            int distance = 3 * red * red
                    + 4 * green * green
                    + 2 * blue * blue
                    + 2 * ((red - green) * (red - green) + (blue - green) * (blue - green));
            if (distance < least) {
                least = distance;
                best = index;
            }
        }
        return best;
    }

    /** What each index of a player's sprite becomes in the {@link PlayerColour} of that number. */
    public byte[] translation(int colour) {
        int shift = PlayerColour.CODES.of(colour).ramp() - PlayerColour.SPRITE_RAMP;
        byte[] table = new byte[SIZE];
        for (int index = 0; index < SIZE; index++) {
            table[index] = (byte) (isSuit(index) ? index + shift : index);
        }
        return table;
    }

    /** For content that brings no COLORMAP. */
    byte[] deriveColormap() {
        byte[] colormap = new byte[COLORMAP_ROWS * SIZE];
        for (int index = 0; index < SIZE; index++) {
            int rgb = colours[index];
            colormap[index] = (byte) index;
            for (int row = 1; row < LIGHT_ROWS; row++) {
                colormap[row * SIZE + index] = (byte) nearest(blend(0, rgb, LIGHT_ROWS - row, LIGHT_ROWS));
            }
            int grey = (3 * (rgb >> 16) + 6 * (rgb >> 8 & 0xff) + (rgb & 0xff)) / 10;
            colormap[LIGHT_ROWS * SIZE + index] = (byte) nearest((255 - grey) * 0x010101);
        }
        Arrays.fill(colormap, (LIGHT_ROWS + 1) * SIZE, colormap.length, (byte) nearest(0));
        return colormap;
    }

    /** For content whose PLAYPAL lacks that tint, numbered as in {@link Art#palette(int)}. */
    Palette deriveTint(int tint) {
        int[] tinted = new int[SIZE];
        Arrays.setAll(tinted, index -> {
            if (tint <= 8) {
                return blend(colours[index], 0xff0000, tint, 9);
            }
            return tint <= 12 ? blend(colours[index], 0xd7ba45, tint - 8, 8) : blend(colours[index], 0x00ff00, 1, 8);
        });
        return new Palette(tinted);
    }

    private static int blend(int from, int to, int parts, int whole) {
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int channel = ((from >> shift & 0xff) * (whole - parts) + (to >> shift & 0xff) * parts) / whole;
            rgb |= channel << shift;
        }
        return rgb;
    }
}
