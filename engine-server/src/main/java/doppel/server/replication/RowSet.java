package doppel.server.replication;

import doppel.common.state.Table;
import doppel.common.state.World;
import java.util.BitSet;

/** Some slots of a world's tables. */
final class RowSet {
    private final BitSet[] slots;

    /** A bit for each table that has any. */
    private int tables;

    private int size;

    RowSet(World world) {
        slots = world.tables().stream().map(table -> new BitSet()).toArray(BitSet[]::new);
    }

    void add(Table table, int slot) {
        size += has(table, slot) ? 0 : 1;
        slots[table.index()].set(slot);
        tables |= 1 << table.index();
    }

    boolean has(Table table, int slot) {
        return tables != 0 && slots[table.index()].get(slot);
    }

    int size() {
        return size;
    }

    /** A bit for each table that has a slot here, by its index. */
    int tables() {
        return tables;
    }

    /** The first slot from this one on, or -1. */
    int next(Table table, int slot) {
        return slots[table.index()].nextSetBit(slot);
    }

    void clear() {
        size = 0;
        for (; tables != 0; tables &= tables - 1) {
            slots[Integer.numberOfTrailingZeros(tables)].clear();
        }
    }

    void copyFrom(RowSet other) {
        clear();
        tables = other.tables;
        size = other.size;
        for (int rest = tables; rest != 0; rest &= rest - 1) {
            int index = Integer.numberOfTrailingZeros(rest);
            slots[index].or(other.slots[index]);
        }
    }
}
