package doppel.server.replication;

import doppel.common.game.Setting;
import doppel.common.state.Audience;
import doppel.common.state.Change;
import doppel.common.state.Moment;
import doppel.common.state.Table;
import doppel.common.state.World;
import doppel.common.wire.Baseline;
import doppel.common.wire.BulkSender;
import doppel.common.wire.Bytes;
import doppel.common.wire.Migration;
import doppel.common.wire.Packet;
import doppel.common.wire.RowEncoder;
import doppel.common.wire.WireOut;
import java.util.Arrays;
import java.util.BitSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a standby's full copy of a world up to date. It notes which fields have changed and sends their values when the
 * last lot has gone, so on a slow link tics merge and the copy is always of one whole tic.
 */
public final class Replica implements Change.Listener {
    /** Frames between two steps on a fast link, which bounds the play that a dying host takes with it. */
    private static final int STEP_FRAMES = 4;

    private static final long WHOLE = -1L;

    private final World world;
    private final BitSet[] changedSlots;
    private final long[][] changedFields;
    private @Nullable CompletableFuture<BulkSender.Load> start;
    private int framesSinceStep;

    /** Call it right after a commit. */
    public Replica(World world, Setting setting, Moment now, Migration.Progress progress, Executor worker) {
        this.world = world;
        this.changedSlots = world.tables().stream().map(table -> new BitSet()).toArray(BitSet[]::new);
        this.changedFields = new long[changedSlots.length][0];
        this.start = whole(world, setting, now, progress, worker);
    }

    /** Copies a world, and has the worker pack every field of it. */
    public static CompletableFuture<BulkSender.Load> whole(
            World world, Setting setting, Moment now, Migration.Progress progress, Executor worker) {
        World copy = world.copy();
        return CompletableFuture.supplyAsync(
                () -> {
                    WireOut packets = new WireOut()
                            .counted(progress.encode())
                            .raw(Baseline.encode(new World(copy.schema()), copy, now, Audience.SERVER));
                    return BulkSender.Load.of(new Migration.ReplicaStart(setting, Bytes.deflate(packets.toBytes())));
                },
                worker);
    }

    /** Whether the worker has yet to finish the whole world. */
    public boolean isPacking() {
        return start != null && !start.isDone();
    }

    public boolean isOf(World other) {
        return world == other;
    }

    @Override
    public void changed(Change change) {
        int table = change.table().index();
        if (changedFields[table].length <= change.slot()) {
            changedFields[table] =
                    Arrays.copyOf(changedFields[table], change.table().slots() + 16);
        }
        changedFields[table][change.slot()] |= change.fields();
        changedSlots[table].set(change.slot());
    }

    /**
     * Queues the next lot, if the one before has gone. Call it once a frame.
     *
     * @param last whether the host is about to hand over, so that nothing may be left for later
     */
    public void feed(BulkSender lane, Moment now, Migration.Progress progress, boolean last) {
        if (start != null && start.isDone()) {
            lane.add(start.join());
            start = null;
        }
        framesSinceStep++;
        if (start == null && (last || (lane.isIdle() && framesSinceStep >= STEP_FRAMES))) {
            lane.add(BulkSender.Load.of(new Migration.ReplicaStep(step(now, progress))));
            framesSinceStep = 0;
        }
    }

    private byte[] step(Moment now, Migration.Progress progress) {
        WireOut rows = new WireOut();
        for (Table table : world.tables()) {
            BitSet slots = changedSlots[table.index()];
            long[] fields = changedFields[table.index()];
            RowEncoder.table(table.index(), rows);
            for (int slot = slots.nextSetBit(0); slot >= 0; slot = slots.nextSetBit(slot + 1)) {
                if (fields[slot] == WHOLE) {
                    RowEncoder.whole(table, slot, Audience.SERVER, rows);
                } else {
                    RowEncoder.set(table, slot, fields[slot], rows);
                }
                fields[slot] = 0;
            }
            slots.clear();
        }
        return new WireOut()
                .counted(progress.encode())
                .counted(new Packet.Mark(now).encode())
                .counted(new Packet.RowBlock(rows.toBytes()).encode())
                .toBytes();
    }
}
