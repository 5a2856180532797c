package doppel.common.doom.world;

import static doppel.common.state.Audience.EVERYONE;

import doppel.common.doom.map.MapData;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Row;
import doppel.common.state.Table;

/** An end of one or more lines. */
final class Vertex extends Row {
    private static final Layout.Builder FIELDS = Layout.named("vertices");
    private static final Field X = FIELDS.length("x", EVERYONE);
    private static final Field Y = FIELDS.length("y", EVERYONE);
    static final Layout LAYOUT = FIELDS.build();

    Vertex(Table table, int slot) {
        super(table, slot);
    }

    void write(MapData.VertexData data) {
        set(X, data.x());
        set(Y, data.y());
    }

    int x() {
        return get(X);
    }

    int y() {
        return get(Y);
    }
}
