package doppel.server.fanout;

import doppel.common.state.Audience;
import doppel.common.state.Change;
import doppel.common.state.Table;
import doppel.common.state.World;
import doppel.common.wire.FrameWriter;
import doppel.common.wire.RowEncoder;
import java.util.Arrays;
import java.util.BitSet;

/** The frame in which each row last changed. It takes the place of a queue of frames, and grows only with the world. */
final class ChangeLog {
    private final World world;
    private final BitSet[] everChanged;
    private final int[][] serials;

    ChangeLog(World world) {
        this.world = world;
        everChanged = world.tables().stream().map(table -> new BitSet()).toArray(BitSet[]::new);
        serials = new int[everChanged.length][0];
    }

    void add(Change change, int serial) {
        int table = change.table().index();
        if (serials[table].length <= change.slot()) {
            serials[table] = Arrays.copyOf(serials[table], change.table().slots() + 16);
        }
        serials[table][change.slot()] = serial;
        everChanged[table].set(change.slot());
    }

    /** Writes, whole, each row that has changed after a frame. */
    void writeSince(int serial, FrameWriter frame) {
        for (Table table : world.tables()) {
            BitSet slots = everChanged[table.index()];
            for (int slot = slots.nextSetBit(0); slot >= 0; slot = slots.nextSetBit(slot + 1)) {
                if (serials[table.index()][slot] > serial) {
                    RowEncoder.whole(table, slot, Audience.OWNER, frame.operation(table));
                }
            }
        }
    }
}
