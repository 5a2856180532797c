package doppel.common.wire;

import doppel.common.state.Audience;
import doppel.common.state.Field;
import doppel.common.state.FieldType;
import doppel.common.state.Moment;
import doppel.common.state.Schema;
import doppel.common.state.Table;
import doppel.common.state.World;

/**
 * A whole world as packets, or its difference from another. Joins, saves and keyframes are all made of this. The result
 * is a run of counted packets: a {@link Packet.Mark}, then {@link Packet.RowBlock}s.
 */
public final class Baseline {
    private static final int BLOCK_BYTES = 64 << 10;

    private Baseline() {}

    /** The packets that turn {@code base} into {@code world}, as far as a viewer may see it. */
    public static byte[] encode(World base, World world, Moment moment, Audience clearance) {
        WireOut out = new WireOut().counted(new Packet.Mark(moment).encode());
        world.tables().forEach(table -> encode(base.tables().get(table.index()), table, clearance, out));
        return out.toBytes();
    }

    /** One table's share of a baseline: nothing, if the viewer may see none of its fields. */
    public static void encode(Table base, Table table, Audience clearance, WireOut out) {
        if (table.layout().visibleTo(clearance) == 0) {
            return;
        }
        WireOut block = new WireOut();
        RowEncoder.table(table.index(), block);
        int slots = Math.max(base.slots(), table.slots());
        for (int slot = 0; slot < slots; slot++) {
            if (base.has(slot) != table.has(slot) || base.generation(slot) != table.generation(slot)) {
                RowEncoder.whole(table, slot, clearance, block);
            } else if (table.has(slot)) {
                long fields = differingFields(base, table, slot, clearance);
                if (fields != 0) {
                    RowEncoder.set(table, slot, fields, block);
                }
            }
            if (block.size() >= BLOCK_BYTES || slot == slots - 1) {
                out.counted(new Packet.RowBlock(block.toBytes()).encode());
                RowEncoder.table(table.index(), block.clear());
            }
        }
    }

    /** The bits of the visible fields in which two worlds' versions of a row differ. */
    public static long differingFields(Table one, Table other, int slot, Audience clearance) {
        long fields = 0;
        for (long rest = one.layout().visibleTo(clearance); rest != 0; rest &= rest - 1) {
            Field field = one.layout().fields().get(Long.numberOfTrailingZeros(rest));
            int a = one.get(slot, field);
            int b = other.get(slot, field);
            boolean same = field.type() == FieldType.TEXT
                    ? one.world().texts().get(a).equals(other.world().texts().get(b))
                    : a == b;
            fields |= same ? 0 : field.bit();
        }
        return fields;
    }

    /** Applies a baseline's packets, written under the schema {@code sent}, and returns where it stands. */
    public static Moment apply(byte[] packets, Schema sent, World world) {
        RowDecoder decoder = new RowDecoder(sent, world);
        Moment moment = null;
        for (WireIn in = new WireIn(packets); in.hasMore(); ) {
            Packet packet = Packet.decode(in.counted());
            if (packet instanceof Packet.Mark mark) {
                moment = mark.moment();
            } else if (packet instanceof Packet.RowBlock block) {
                decoder.apply(new WireIn(block.operations()));
            }
        }
        if (moment == null) {
            throw new MalformedException("a baseline does not say which tic it is of");
        }
        world.setTic(moment.tic());
        return moment;
    }
}
