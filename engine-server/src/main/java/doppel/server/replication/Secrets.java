package doppel.server.replication;

import doppel.common.state.Audience;
import doppel.common.state.Field;
import doppel.common.state.Row;
import doppel.common.state.Table;
import doppel.common.state.World;
import doppel.server.game.Fog;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rows of one world that its {@link Fog} may hide in the present frame. */
public final class Secrets {
    private final World world;
    private final List<Row> rows = new ArrayList<>();
    private final Consumer<Row> collect = rows::add;

    /** By table: the bits of its secret fields, or zero if its rows are hidden whole. */
    private long @Nullable [] fields;

    private @Nullable Fog fog;

    Secrets(World world) {
        this.world = world;
    }

    /** Call it on the room's thread, before any client's frame is made. */
    public void update(@Nullable Fog present) {
        fog = present;
        rows.clear();
        if (present != null) {
            if (fields == null) {
                fields = world.tables().stream()
                        .mapToLong(table -> present.secretFields(table.layout()).stream()
                                .mapToLong(Field::bit)
                                .reduce(0, (bits, bit) -> bits | bit))
                        .toArray();
            }
            present.secrets(collect);
        }
    }

    @Nullable
    Fog fog() {
        return fog;
    }

    List<Row> rows() {
        return rows;
    }

    /** Whether a table's hidden rows stay in a mirror, less some fields. */
    boolean masks(Table table) {
        return secretFields(table) != 0;
    }

    /** The fields of a masked row that everyone gets. */
    long openFields(Table table) {
        return table.layout().visibleTo(Audience.EVERYONE) & ~secretFields(table);
    }

    private long secretFields(Table table) {
        return fields == null ? 0 : fields[table.index()];
    }

    /** Takes the secrets out of a copy of the world, and says which they were. */
    RowSet removeFrom(World copy) {
        RowSet removed = new RowSet(world);
        for (Row row : rows) {
            Table table = copy.tables().get(Row.tableOf(row).index());
            removed.add(table, row.slot());
            if (!masks(table)) {
                table.remove(row.slot());
            }
            for (long rest = secretFields(table); rest != 0; rest &= rest - 1) {
                table.set(row.slot(), Long.numberOfTrailingZeros(rest), 0);
            }
        }
        return removed;
    }
}
