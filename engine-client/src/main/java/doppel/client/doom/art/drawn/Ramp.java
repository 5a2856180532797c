package doppel.client.doom.art.drawn;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The built-in palette: sixteen ramps of sixteen shades, light to dark. Those that players wear lie where Doom's
 * palette has them, because a player's colour swaps whole ranges.
 */
public enum Ramp {
    STEEL(0xe4ecf4, 0x9ca8b8, 0x525a6c, 0x0c0e16),
    SKIN(0xffe0c4, 0xd8966c, 0x844c38, 0x200e0c),
    RED(0xff9c88, 0xdc3028, 0x7c1418, 0x1c0408),
    SAND(0xf0dcb0, 0xb09468, 0x64503a, 0x16100c),
    BROWN(0xdcb484, 0x9c7048, 0x5c3e28, 0x120a06),
    BONE(0xfffcf0, 0xb8b09c, 0x666054, 0x141210),
    GREY(0xffffff, 0x9c9ca0, 0x4a4a4e, 0x000000),
    GREEN(0xc0ff90, 0x50b840, 0x246428, 0x06140a),
    TEAL(0xc4e4d8, 0x6c9c94, 0x385a5c, 0x060e12),
    OLIVE(0xd0d090, 0x84884c, 0x444c2c, 0x0c1008),
    RUST(0xf4b078, 0xb45c30, 0x682c1c, 0x180806),
    DUSK(0xffdca0, 0xe4785c, 0x783868, 0x140c2c),
    BLUE(0xc0d8ff, 0x4470ec, 0x20308c, 0x060820),
    FIRE(0xfffce0, 0xffc030, 0xe0500c, 0x400804),
    GOLD(0xfff8a8, 0xe0b428, 0x846014, 0x1c1204),
    CYAN(0xf0ffff, 0x50e0f0, 0x147ca0, 0x041828);

    private static final int SHADES = 16;

    private final int light;
    private final int bright;
    private final int dim;
    private final int dark;

    Ramp(int light, int bright, int dim, int dark) {
        this.light = light;
        this.bright = bright;
        this.dim = dim;
        this.dark = dark;
    }

    /** All 256 colours, as 0xRRGGBB. */
    public static int[] palette() {
        Ramp[] ramps = values();
        return IntStream.range(0, ramps.length * SHADES)
                .map(index -> ramps[index / SHADES].colour(index % SHADES))
                .toArray();
    }

    private int colour(int shade) {
        List<Integer> stops = List.of(light, bright, dim, dark);
        int span = (SHADES - 1) / (stops.size() - 1);
        int stop = Math.min(shade / span, stops.size() - 2);
        int past = shade - stop * span;
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int from = stops.get(stop) >> shift & 0xff;
            int to = stops.get(stop + 1) >> shift & 0xff;
            rgb |= (from + (to - from) * past / span) << shift;
        }
        return rgb;
    }

    /** The palette index for a level from 0, dark, to 1. Levels beyond those are clamped. */
    int index(float level) {
        return ordinal() * SHADES + Math.max(0, Math.min(SHADES - 1, Math.round((1 - level) * (SHADES - 1))));
    }
}
