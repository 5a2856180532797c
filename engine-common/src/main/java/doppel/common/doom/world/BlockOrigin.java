package doppel.common.doom.world;

import static doppel.common.state.Audience.EVERYONE;

import doppel.common.doom.map.MapData;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Row;
import doppel.common.state.Rows;
import doppel.common.state.Table;
import doppel.common.state.World;
import java.util.Optional;

/** A corner of the squares of the map's BLOCKMAP. There is one row, or none if the map came without that lump. */
public final class BlockOrigin extends Row {
    private static final Layout.Builder FIELDS = Layout.named("blockOrigin");
    private static final Field X = FIELDS.length("x", EVERYONE);
    private static final Field Y = FIELDS.length("y", EVERYONE);
    public static final Layout LAYOUT = FIELDS.build();

    private BlockOrigin(Table table, int slot) {
        super(table, slot);
    }

    public static Optional<BlockOrigin> in(World world) {
        return new Rows<>(world, LAYOUT, BlockOrigin::new).stream().findFirst();
    }

    static void write(MapData.VertexData corner, World world) {
        BlockOrigin row = new Rows<>(world, LAYOUT, BlockOrigin::new).create();
        row.set(X, corner.x());
        row.set(Y, corner.y());
    }

    public int x() {
        return get(X);
    }

    public int y() {
        return get(Y);
    }
}
