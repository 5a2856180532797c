package doppel.common.wire;

import doppel.common.state.Audience;
import doppel.common.state.Change;
import doppel.common.state.Field;
import doppel.common.state.FieldType;
import doppel.common.state.Layout;
import doppel.common.state.Table;
import org.jspecify.annotations.Nullable;

/** Writes the operations that change a row. Each starts with its slot and kind, and applies to the current table. */
public final class RowEncoder {
    static final int STEP = 0;
    static final int SET = 1;
    static final int TENANT = 2;
    static final int TABLE = 3;
    static final int KIND_BITS = 2;

    private RowEncoder() {}

    /** Makes a table the current one. A frame or block starts at table 0. */
    public static void table(int index, WireOut out) {
        out.unsigned(index << KIND_BITS | TABLE);
    }

    /** The slot as it is: its row with every visible field that is not zero, or its emptiness. */
    public static void whole(Table table, int slot, Audience clearance, WireOut out) {
        whole(table, slot, table.layout().visibleTo(clearance), out);
    }

    /** The same, for a reader that may see only these fields. */
    public static void whole(Table table, int slot, long visible, WireOut out) {
        boolean occupied = table.has(slot);
        out.unsigned(slot << KIND_BITS | TENANT).unsigned(table.generation(slot) << 1 | (occupied ? 1 : 0));
        if (occupied) {
            long fields = 0;
            for (long rest = visible; rest != 0; rest &= rest - 1) {
                if (table.get(slot, Long.numberOfTrailingZeros(rest)) != 0) {
                    fields |= Long.lowestOneBit(rest);
                }
            }
            values(table, slot, fields, null, out);
        }
    }

    /** Empties the slot for one reader, though the row lives on. */
    public static void absent(Table table, int slot, WireOut out) {
        out.unsigned(slot << KIND_BITS | TENANT).unsigned(table.generation(slot) << 1);
    }

    /** Some fields' values, for a reader that has any earlier version of the row. */
    public static void set(Table table, int slot, long fields, WireOut out) {
        values(table, slot, fields, null, out.unsigned(slot << KIND_BITS | SET));
    }

    /** Some fields' differences, for a reader that has the version just before this change. */
    public static void step(Change change, long fields, WireOut out) {
        values(change.table(), change.slot(), fields, change, out.unsigned(change.slot() << KIND_BITS | STEP));
    }

    private static void values(Table table, int slot, long fields, @Nullable Change since, WireOut out) {
        out.unsignedLong(fields);
        for (long rest = fields; rest != 0; rest &= rest - 1) {
            int index = Long.numberOfTrailingZeros(rest);
            Field field = table.layout().fields().get(index);
            FieldType type = field.type();
            int value = table.get(slot, index);
            if (type == FieldType.TEXT) {
                out.text(table.world().texts().get(value));
            } else if (since == null || type == FieldType.REFERENCE) {
                out.value(type, value);
            } else {
                out.value(
                        type,
                        type == FieldType.FLAGS ? value ^ since.before(index) : value - guess(since, field, fields));
            }
        }
    }

    /** What a reader of these fields' differences will add this one's to. */
    private static int guess(Change change, Field field, long fields) {
        Layout.Wake wake = change.table().layout().wake(field);
        if (wake == null || (fields & wake.length().bit()) == 0) {
            return change.before(field.index());
        }
        return wake.guess(change.table().get(change.slot(), wake.length())
                - change.before(wake.length().index()));
    }
}
