package doppel.common.doom.world;

import static doppel.common.state.Audience.SERVER;

import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Row;
import doppel.common.state.Table;

/** The world's random numbers: a seed and a count of rolls, which costs a demo less than a changing state would. */
public final class Dice extends Row {
    private static final Layout.Builder FIELDS = Layout.named("dice");
    private static final Field ROLLS = FIELDS.integer("rolls", SERVER);
    private static final Field SEED = FIELDS.integer("seed", SERVER);
    public static final Layout LAYOUT = FIELDS.build();

    Dice(Table table, int slot) {
        super(table, slot);
    }

    void seed(long seed) {
        set(SEED, Long.hashCode(seed));
    }

    /** A seed for the next map, which takes no roll here. */
    public long nextSeed() {
        return mix(get(SEED), get(ROLLS));
    }

    /** From 0 to 255, the scale of Doom's chances. */
    public int roll() {
        return below(256);
    }

    /** From 0 up to a bound. */
    public int below(int bound) {
        int rolls = get(ROLLS);
        set(ROLLS, rolls + 1);
        return (int) (((mix(get(SEED), rolls) >>> Integer.SIZE) * bound) >>> Integer.SIZE);
    }

    /** From 1 to the number of sides. */
    public int die(int sides) {
        return 1 + below(sides);
    }

    /** From -255 to 255, most often near zero. */
    public int spread() {
        int first = roll();
        return first - roll();
    }

    /** From 0 to 255, and the same for the same keys, so that a client can foresee it. */
    public static int foreseeable(int key, int otherKey) {
        return (int) (mix(key, otherKey) >>> (Long.SIZE - Byte.SIZE));
    }

    /** SplitMix64's output function. */
    private static long mix(int seed, int rolls) {
        long bits = (((long) seed << Integer.SIZE) + rolls + 1) * 0x9E3779B97F4A7C15L;
        bits = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
        return bits ^ bits >>> 31;
    }
}
