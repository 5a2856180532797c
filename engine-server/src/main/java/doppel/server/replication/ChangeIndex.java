package doppel.server.replication;

import doppel.common.state.Audience;
import doppel.common.state.Change;
import doppel.common.state.Reference;
import doppel.common.state.Table;
import doppel.common.state.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What has changed in one world, when and where. It costs nothing for rows at rest. Between commits, any number of threads
 * may make frames from it.
 */
public final class ChangeIndex implements Change.Listener {
    private final World world;
    private final @Nullable ChangedRow[][] rows;
    private final List<ChangedRow> byId = new ArrayList<>();
    private final List<List<ChangedRow>> ownedBySeat = new ArrayList<>();
    private final CellGrid grid;

    private int frame;

    /** Starts from the world as it is now, and forgets its earlier changes. */
    public ChangeIndex(World world, int frame) {
        this.world = world;
        this.frame = frame;
        this.rows = new ChangedRow[world.tables().size()][0];
        this.grid = new CellGrid(world.schema());
        world.commit();
        for (Table table : world.tables()) {
            for (int slot = 0; slot < table.slots(); slot++) {
                if (table.owner(slot) != Reference.NONE) {
                    setOwner(row(table, slot), table.owner(slot));
                }
            }
        }
    }

    /** Names the frame to which the changes that follow belong. */
    public void startFrame(int number) {
        frame = number;
    }

    @Override
    public void changed(Change change) {
        Table table = change.table();
        if ((change.fields() & table.layout().visibleTo(Audience.OWNER)) == 0) {
            return;
        }
        int owner = table.owner(change.slot());
        if (owner == Reference.NONE && (change.fields() & table.layout().visibleTo(Audience.EVERYONE)) == 0) {
            return;
        }
        ChangedRow row = row(table, change.slot());
        boolean renewed = change.kind() != Change.Kind.UPDATED || owner != row.owner;
        if (renewed) {
            setOwner(row, owner);
            row.renew(frame);
        } else {
            row.update(change, frame);
        }
        if (row.shared.changedAt == frame) {
            grid.place(row, change, frame);
        }
    }

    private void setOwner(ChangedRow row, int owner) {
        if (row.owner != Reference.NONE) {
            ownedBy(row.owner).remove(row);
        }
        row.owner = owner;
        if (owner != Reference.NONE) {
            row.owned().changedAt = frame;
            while (ownedBySeat.size() <= Reference.slot(owner)) {
                ownedBySeat.add(new ArrayList<>());
            }
            ownedBy(owner).add(row);
        }
    }

    private ChangedRow row(Table table, int slot) {
        if (slot >= rows[table.index()].length) {
            rows[table.index()] = Arrays.copyOf(rows[table.index()], table.slots() + table.slots() / 4);
        }
        ChangedRow row = rows[table.index()][slot];
        if (row == null) {
            row = new ChangedRow(table, slot, byId.size());
            byId.add(row);
            rows[table.index()][slot] = row;
        }
        return row;
    }

    /** Null for a row that has never changed. */
    @Nullable
    ChangedRow find(Table table, int slot) {
        return slot < rows[table.index()].length ? rows[table.index()][slot] : null;
    }

    /** The rows whose owner is in this seat's slot, which may include an earlier tenant's. */
    List<ChangedRow> ownedBy(int seat) {
        return Reference.slot(seat) < ownedBySeat.size() ? ownedBySeat.get(Reference.slot(seat)) : List.of();
    }

    World world() {
        return world;
    }

    int frame() {
        return frame;
    }

    CellGrid grid() {
        return grid;
    }

    /** In the order of their ids. */
    List<ChangedRow> rows() {
        return byId;
    }
}
