package doppel.server.replication;

import doppel.common.state.Audience;
import doppel.common.state.Change;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Reference;
import doppel.common.state.Table;
import doppel.common.state.Trajectory;
import doppel.common.state.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What has changed in one world, when and where. It costs nothing for rows at rest. */
public final class ChangeIndex implements Change.Listener {
    private final World world;
    private final @Nullable ChangedRow[][] rows;
    private final List<ChangedRow> byId = new ArrayList<>();
    private final List<GridCell> cells = new ArrayList<>();
    private final Map<Long, GridCell> grid = new HashMap<>();
    private final List<List<ChangedRow>> ownedBySeat = new ArrayList<>();

    /**
     * Holds what has no place, what a client may still be showing nearby (removals and leaps), and what will come near with
     * no further word (trajectories). */
    private final GridCell everywhere = addCell(0, 0);

    private final int near;

    private int frame;

    /** Starts from the world as it is now, and forgets its earlier changes. */
    public ChangeIndex(World world, int frame) {
        this.world = world;
        this.frame = frame;
        this.rows = new ChangedRow[world.tables().size()][0];
        this.near = world.schema().tables().stream()
                .map(Layout::position)
                .filter(Objects::nonNull)
                .mapToInt(position -> Math.max(1, position.near()))
                .min()
                .orElse(1);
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
            cellFor(row, change, renewed).take(row, frame);
        }
    }

    private GridCell cellFor(ChangedRow row, Change change, boolean renewed) {
        Layout.Position position = row.table.layout().position();
        if (position == null || change.kind() == Change.Kind.REMOVED) {
            return everywhere;
        }
        row.x = row.table.current(row.slot, position.x());
        row.y = row.table.current(row.slot, position.y());
        boolean leapt = Math.abs((long) row.x - change.before(position.x().index())) > near
                || Math.abs((long) row.y - change.before(position.y().index())) > near;
        if ((renewed ? change.hadRow() : leapt) || isGliding(row, position.x()) || isGliding(row, position.y())) {
            return everywhere;
        }
        int column = Math.floorDiv(row.x, near);
        int gridRow = Math.floorDiv(row.y, near);
        GridCell cell = row.cell;
        if (cell != null && cell != everywhere && cell.column == column && cell.row == gridRow) {
            return cell;
        }
        return grid.computeIfAbsent((long) column * Integer.MAX_VALUE + gridRow, unused -> addCell(column, gridRow));
    }

    private static boolean isGliding(ChangedRow row, Field axis) {
        Trajectory path = row.table.layout().trajectory(axis);
        return path != null && row.table.get(row.slot, path.speed()) != 0;
    }

    private GridCell addCell(int column, int row) {
        GridCell cell = new GridCell(cells.size(), column, row);
        cells.add(cell);
        return cell;
    }

    private void setOwner(ChangedRow row, int owner) {
        if (row.owner != Reference.NONE) {
            ownedBy(row.owner).remove(row);
        }
        row.owner = owner;
        if (owner != Reference.NONE) {
            row.owned().changedAt = frame;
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
        while (ownedBySeat.size() <= Reference.slot(seat)) {
            ownedBySeat.add(new ArrayList<>());
        }
        return ownedBySeat.get(Reference.slot(seat));
    }

    World world() {
        return world;
    }

    int frame() {
        return frame;
    }

    List<GridCell> cells() {
        return cells;
    }

    GridCell everywhere() {
        return everywhere;
    }

    /** The distance within which things matter fully, which is also a cell's side. */
    int near() {
        return near;
    }

    /** In the order of their ids. */
    List<ChangedRow> rows() {
        return byId;
    }
}
