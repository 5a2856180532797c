package doppel.server.replication;

import doppel.common.mirror.Differences;
import doppel.common.state.Audience;
import doppel.common.state.Table;
import doppel.common.state.World;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import doppel.common.wire.RowDecoder;
import doppel.common.wire.WireIn;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks a client's mirror a block of rows at a time, going round all tables, and names what differs. */
final class Auditor {
    private static final int ROWS = Packet.Audit.ROWS;

    private int audits;

    /** The next audit, which leaves out rows that the client is still owed, or is kept from. */
    Packet.@Nullable Audit next(ChangeIndex changes, SentState client) {
        List<Table> tables = changes.world().tables();
        Table table = tables.get(audits % tables.size());
        int round = audits++ / tables.size();
        if (table.slots() == 0 || table.layout().visibleTo(Audience.EVERYONE) == 0) {
            return null;
        }
        int block = round % ((table.slots() + ROWS - 1) / ROWS);
        long skipped = 0;
        client.cover(changes);
        for (int row = 0; row < ROWS; row++) {
            ChangedRow changed = changes.find(table, block * ROWS + row);
            if (client.hidden.has(table, block * ROWS + row)
                    || (changed != null && changed.shared.changedAt > client.knownAt(changed.id))) {
                skipped |= 1L << row;
            }
        }
        return Packet.Audit.of(table, block, skipped);
    }

    /** The differences in a client's rows, of those that have not changed here since. */
    static List<String> explain(ChangeIndex changes, Packet.AuditMismatch mismatch) {
        World world = changes.world();
        Packet.Audit audit = mismatch.audit();
        if (audit.table() >= world.tables().size()) {
            throw new MalformedException("there is no table " + audit.table());
        }
        Table table = world.tables().get(audit.table());
        int first = audit.block() * ROWS;
        World theirs = new World(world.schema());
        Table copy = theirs.tables().get(table.index());
        copy.vacate(Math.min(first, table.slots()), 0);
        new RowDecoder(world.schema(), theirs).apply(new WireIn(mismatch.operations()));
        List<String> found = new ArrayList<>();
        for (int row = 0; row < ROWS; row++) {
            ChangedRow changed = changes.find(table, first + row);
            if ((audit.skipped() & (1L << row)) == 0
                    && (changed == null || changed.shared.changedAt <= mismatch.frame())) {
                found.addAll(Differences.inRow(table, copy, first + row, Audience.EVERYONE));
            }
        }
        return found;
    }
}
