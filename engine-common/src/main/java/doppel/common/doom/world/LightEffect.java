package doppel.common.doom.world;

import doppel.common.Codes;
import java.util.List;

/** How a sector's light varies. Each is a function of the tic, so it costs no bytes. Ordinals go on the wire. */
public enum LightEffect {
    STEADY,
    /** Mostly bright, with short dropouts at random. */
    BLINK,
    FAST_STROBE,
    SLOW_STROBE,
    GLOW,
    FLICKER,
    /** From the dark level to the bright one, where it stays. This and the next take their times from the sector. */
    FADE,
    TIMED_GLOW,
    TIMED_STROBE;

    static final Codes<LightEffect> CODES = new Codes<>(List.of(values()), STEADY);
    private static final int FLASH_TICS = 5;
    private static final int FAST_DARK_TICS = 15;
    private static final int SLOW_DARK_TICS = 35;
    private static final int GLOW_STEP = 8;
    private static final int FLICKER_TICS = 4;
    private static final int FLICKER_STEP = 16;
    private static final int BLINK_PERIOD_TICS = 74;

    /** The level at an age of the effect. The seed keeps neighbours from varying alike. */
    int level(int bright, int dark, int ageTics, int seed, int tics, int darkTics) {
        return switch (this) {
            case STEADY -> bright;
            case FADE -> ageTics >= tics || ageTics < 0 ? bright : dark + (bright - dark) * ageTics / tics;
            case TIMED_GLOW -> {
                long half = Math.max(1, tics);
                yield dark + (int) ((bright - dark) * Math.abs(Math.floorMod(ageTics, 2 * half) - half) / half);
            }
            case TIMED_STROBE -> Math.floorMod(ageTics, Math.max(1, darkTics + tics)) < darkTics ? dark : bright;
            case BLINK -> isBlinkedOut(ageTics, seed) ? dark : bright;
            case FAST_STROBE -> Math.floorMod(ageTics, FAST_DARK_TICS + FLASH_TICS) < FAST_DARK_TICS ? dark : bright;
            case SLOW_STROBE -> Math.floorMod(ageTics, SLOW_DARK_TICS + FLASH_TICS) < SLOW_DARK_TICS ? dark : bright;
            case GLOW -> {
                int steps = Math.max(1, (bright - dark) / GLOW_STEP);
                int fromDark = Math.abs(Math.floorMod(ageTics, 2 * steps) - steps);
                yield Math.max(dark, bright - GLOW_STEP * (steps - fromDark));
            }
            case FLICKER ->
                Math.max(dark + FLICKER_STEP, bright - FLICKER_STEP * (noise(ageTics / FLICKER_TICS, seed) & 3));
        };
    }

    /** Two dropouts of 1 to 8 tics, a tic apart, somewhere in each period. */
    private static boolean isBlinkedOut(int ageTics, int seed) {
        int phase = ageTics + (noise(0, seed) & 63);
        int dice = noise(phase / BLINK_PERIOD_TICS, seed);
        int first = 1 + (dice & 7);
        int second = 1 + (dice >> 3 & 7);
        int since = Math.floorMod(phase, BLINK_PERIOD_TICS) - (dice >> 6 & 31);
        return since >= 0 && since != first && since <= first + second;
    }

    private static int noise(int step, int seed) {
        int mixed = step * 0x9E3779B9 + seed * 0x7FEB352D;
        mixed = (mixed ^ mixed >>> 15) * 0x846CA68B;
        return mixed ^ mixed >>> 16;
    }
}
