package doppel.examples.gems;

import static doppel.common.state.Audience.EVERYONE;

import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Row;
import doppel.common.state.Rows;
import doppel.common.state.Table;
import doppel.common.state.World;

/** A gem that lies on the field. */
final class Gem extends Row {
    private static final Layout.Builder FIELDS = Layout.named("gems");
    private static final Field X = FIELDS.integer("x", EVERYONE);
    private static final Field Y = FIELDS.integer("y", EVERYONE);
    private static final Field WORTH = FIELDS.integer("worth", EVERYONE);
    static final Layout LAYOUT = FIELDS.build();

    private Gem(Table table, int slot) {
        super(table, slot);
    }

    static Rows<Gem> in(World world) {
        return new Rows<>(world, LAYOUT, Gem::new);
    }

    void lay(int x, int y, int worth) {
        set(X, x);
        set(Y, y);
        set(WORTH, worth);
    }

    int x() {
        return get(X);
    }

    int y() {
        return get(Y);
    }

    int worth() {
        return get(WORTH);
    }
}
