package doppel.server.replication;

import doppel.common.Limits;
import doppel.common.state.Audience;
import doppel.common.state.Row;
import doppel.common.state.Seat;
import doppel.common.state.Table;
import doppel.common.wire.FrameWriter;
import doppel.common.wire.RowEncoder;
import doppel.common.wire.WireOut;
import doppel.server.game.Fog;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What one client is kept from: the rows that its mirror lacks, and those that the fog says it should lack now. */
final class HiddenRows {
    private final ChangeIndex changes;
    private final Secrets secrets;
    private final int seat;
    private final RowSet wanted;
    private final RowSet lacking;

    /** Which of this frame's secrets to hide, and whether that is other than what the mirror lacks. */
    private final BitSet answers = new BitSet();

    private boolean differs;

    /** What was last sent of each masked row, so that a change to a secret field sends nothing. */
    private final Map<Integer, byte[]> masked = new HashMap<>();

    private final WireOut scratch = new WireOut();

    /** @param leftOut what the client's baseline lacked */
    HiddenRows(PublishedWorld publication, int seat, RowSet leftOut) {
        this.changes = publication.changes;
        this.secrets = publication.secrets();
        this.seat = seat;
        this.wanted = new RowSet(changes.world());
        this.lacking = new RowSet(changes.world());
        lacking.copyFrom(leftOut);
    }

    /** Call it on the room's thread. */
    void ask(Fog fog, Seat viewer, int lagTics) {
        answers.clear();
        int kept = 0;
        differs = false;
        List<Row> rows = secrets.rows();
        for (int index = 0; index < rows.size(); index++) {
            Row row = rows.get(index);
            Table table = Row.tableOf(row);
            if (table.owner(row.slot()) != seat && !fog.shows(viewer, row, lagTics)) {
                answers.set(index);
                boolean already = lacking.has(table, row.slot());
                kept += already ? 1 : 0;
                differs |= !already;
            }
        }
        differs |= kept != lacking.size();
    }

    void showAll() {
        answers.clear();
        differs = lacking.size() > 0;
    }

    boolean has(Table table, int slot) {
        return lacking.has(table, slot);
    }

    /** Starts a frame with the rows that go and those that come back. They go whatever the budget, or they would be late. */
    void write(SentState client, FrameWriter frame) {
        if (!differs) {
            return;
        }
        differs = false;
        wanted.clear();
        for (int index = answers.nextSetBit(0); index >= 0; index = answers.nextSetBit(index + 1)) {
            Row row = secrets.rows().get(index);
            wanted.add(Row.tableOf(row), row.slot());
        }
        for (int rest = wanted.tables() | lacking.tables(); rest != 0; rest &= rest - 1) {
            Table table = changes.world().tables().get(Integer.numberOfTrailingZeros(rest));
            for (int slot = wanted.next(table, 0); slot >= 0; slot = wanted.next(table, slot + 1)) {
                if (!lacking.has(table, slot)) {
                    hide(table, slot, frame);
                }
            }
            for (int slot = lacking.next(table, 0); slot >= 0; slot = lacking.next(table, slot + 1)) {
                if (!wanted.has(table, slot)) {
                    show(table, slot, client, frame);
                }
            }
        }
        lacking.copyFrom(wanted);
    }

    private void hide(Table table, int slot, FrameWriter frame) {
        if (secrets.masks(table)) {
            update(table, slot, frame);
        } else {
            RowEncoder.absent(table, slot, frame.operation(table));
        }
    }

    private void show(Table table, int slot, SentState client, FrameWriter frame) {
        boolean own = table.has(slot) && table.owner(slot) == seat;
        RowEncoder.whole(table, slot, own ? Audience.OWNER : Audience.EVERYONE, frame.operation(table));
        ChangedRow row = changes.find(table, slot);
        if (row != null) {
            client.sent(row);
        }
        if (secrets.masks(table)) {
            masked.remove(key(table, slot));
        }
    }

    /** Stands in for the update of a hidden row: nothing, or the open fields of a masked one. */
    void update(Table table, int slot, FrameWriter frame) {
        if (secrets.masks(table)) {
            RowEncoder.whole(table, slot, secrets.openFields(table), scratch.clear());
            byte[] open = scratch.toBytes();
            if (!Arrays.equals(open, masked.put(key(table, slot), open))) {
                frame.operation(table).raw(open);
            }
        }
    }

    private static int key(Table table, int slot) {
        return slot * Limits.TABLES + table.index();
    }
}
