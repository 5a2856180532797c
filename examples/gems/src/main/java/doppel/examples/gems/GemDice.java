package doppel.examples.gems;

import static doppel.common.state.Audience.SERVER;

import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Row;
import doppel.common.state.Rows;
import doppel.common.state.Table;
import doppel.common.state.World;

/** Chance, kept in a row so that a save has the same future. Clients do not see it. */
final class GemDice extends Row {
    private static final Layout.Builder FIELDS = Layout.named("dice");
    private static final Field STATE = FIELDS.integer("state", SERVER);
    static final Layout LAYOUT = FIELDS.build();

    private GemDice(Table table, int slot) {
        super(table, slot);
    }

    static Rows<GemDice> in(World world) {
        return new Rows<>(world, LAYOUT, GemDice::new);
    }

    void seed(int seed) {
        set(STATE, seed);
    }

    /** From 0 up to, but not including, the bound. */
    int roll(int bound) {
        set(STATE, get(STATE) * 1_664_525 + 1_013_904_223);
        return (int) ((Integer.toUnsignedLong(get(STATE)) * bound) >>> Integer.SIZE);
    }
}
