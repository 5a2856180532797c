package doppel.common.wire;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.state.Field;
import doppel.common.state.FieldType;
import doppel.common.state.Layout;
import doppel.common.state.Reference;
import doppel.common.state.Schema;
import doppel.common.state.Table;
import doppel.common.state.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Applies {@link RowEncoder}'s operations to a world, whose schema need not be the stream's. */
public final class RowDecoder {
    /** Rows may arrive out of order, but memory is never allocated far beyond what the bytes so far could fill. */
    private static final int SLOTS_ON_TRUST = 1 << 16;

    /** Hears what each part of an operation took. */
    public interface Meter {
        /** @param field null for the bytes that say which table, row and fields follow */
        void spent(Layout table, @Nullable Field field, int bytes);
    }

    private final World world;
    private final List<Binding> bindings;

    /** The values read so far of the row at hand, by the stream's field index. */
    private final int[] read = new int[Limits.FIELDS];

    private long slotCredit = SLOTS_ON_TRUST;
    private @Nullable Meter meter;
    private int unmetered;

    public RowDecoder(Schema sent, World world) {
        this.world = world;
        this.bindings = Binding.of(sent.tables(), world.schema().tables());
    }

    public void meter(Meter meter) {
        this.meter = meter;
    }

    /** Applies all the operations that remain. */
    public void apply(WireIn in) {
        slotCredit += in.remaining();
        unmetered = in.remaining();
        int current = 0;
        while (in.hasMore()) {
            int head = in.below(Limits.ROWS << RowEncoder.KIND_BITS, "row");
            int kind = head & ((1 << RowEncoder.KIND_BITS) - 1);
            int number = head >> RowEncoder.KIND_BITS;
            current = kind == RowEncoder.TABLE ? number : current;
            if (current >= bindings.size()) {
                throw new MalformedException("there is no table " + current);
            }
            if (kind != RowEncoder.TABLE) {
                apply(bindings.get(current), kind, number, in);
            }
        }
    }

    private void apply(Binding binding, int kind, int slot, WireIn in) {
        Table table = binding.local < 0 ? null : world.tables().get(binding.local);
        if (kind == RowEncoder.TENANT) {
            int tenant = in.below((Reference.MAX_GENERATION + 1) << 1, "generation");
            boolean occupied = (tenant & 1) != 0;
            if (table != null) {
                retenant(table, slot, tenant >> 1, occupied);
            }
            if (!occupied) {
                charge(binding, null, in);
                return;
            }
        }
        if (table != null && !table.has(slot)) {
            throw new MalformedException(binding.sent.name() + " has no row " + slot);
        }
        long mask = binding.readMask(in);
        charge(binding, null, in);
        for (long rest = mask; rest != 0; rest &= rest - 1) {
            int index = Long.numberOfTrailingZeros(rest);
            Field sent = binding.sent.fields().get(index);
            FieldType type = sent.type();
            int value = type == FieldType.TEXT ? intern(in.text()) : in.value(type);
            charge(binding, sent, in);
            read[index] = value;
            Field own = binding.own(index);
            if (table != null && own != null) {
                table.set(
                        slot,
                        own.index(),
                        kind == RowEncoder.STEP
                                ? stepped(type, guess(binding.sent.wake(sent), mask, table.get(slot, own)), value)
                                : value);
            }
        }
    }

    private int intern(String text) {
        try {
            return world.texts().intern(text);
        } catch (DoppelException e) {
            throw MalformedException.of(e);
        }
    }

    private int guess(Layout.@Nullable Wake wake, long mask, int before) {
        return wake == null || (mask & wake.length().bit()) == 0
                ? before
                : wake.guess(read[wake.length().index()]);
    }

    private void charge(Binding binding, @Nullable Field field, WireIn in) {
        if (meter != null) {
            meter.spent(binding.sent, field, unmetered - in.remaining());
            unmetered = in.remaining();
        }
    }

    private void retenant(Table table, int slot, int generation, boolean occupied) {
        slotCredit -= Math.max(0, slot + 1 - table.slots());
        if (slotCredit < 0) {
            throw new MalformedException(table.layout().name() + " row " + slot + " is far beyond the rest");
        }
        if (occupied) {
            table.occupy(slot, generation);
        } else {
            table.vacate(slot, generation);
        }
    }

    private static int stepped(FieldType type, int before, int step) {
        return switch (type) {
            case INTEGER, LENGTH, ANGLE -> before + step;
            case FLAGS -> before ^ step;
            case REFERENCE, TEXT -> step;
        };
    }
}
