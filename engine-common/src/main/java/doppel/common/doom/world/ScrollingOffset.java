package doppel.common.doom.world;

import static doppel.common.state.Audience.EVERYONE;

import doppel.common.math.Fixed;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Table;

/**
 * The fields of a texture offset that drifts by itself, so that a scrolling surface writes nothing. The offset is the
 * one at tic zero: a change of speed moves it too, so that the surface does not jump.
 */
record ScrollingOffset(Field offset, Field speed) {
    static ScrollingOffset declare(Layout.Builder fields, String name) {
        return new ScrollingOffset(fields.length(name, EVERYONE), fields.length(name + "Speed", EVERYONE));
    }

    /** In map units. The whole tics are added in an {@code int}, where the sum wraps as the stored offset does. */
    double at(Table table, int slot, double tic) {
        int whole = (int) Math.floor(tic);
        int rate = table.get(slot, speed);
        return (table.get(slot, offset) + rate * whole + rate * (tic - whole)) / Fixed.ONE;
    }

    void accelerate(Table table, int slot, int gain) {
        table.set(slot, speed.index(), table.get(slot, speed) + gain);
        table.set(
                slot,
                offset.index(),
                table.get(slot, offset) - gain * table.world().tic());
    }
}
