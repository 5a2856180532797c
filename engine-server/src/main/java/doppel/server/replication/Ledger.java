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
public final class Ledger implements Change.Listener {
    private final World world;
    private final @Nullable Element[][] elements;
    private final List<Element> byId = new ArrayList<>();
    private final List<Cell> cells = new ArrayList<>();
    private final Map<Long, Cell> grid = new HashMap<>();
    private final List<List<Element>> ownedBySeat = new ArrayList<>();

    /**
     * Holds what has no place, what a client may still be showing nearby (removals and leaps), and what will come near with
     * no further word (trajectories). */
    private final Cell everywhere = addCell(0, 0);

    private final int near;

    private int frame;

    /** Starts from the world as it is now, and forgets its earlier changes. */
    public Ledger(World world, int frame) {
        this.world = world;
        this.frame = frame;
        this.elements = new Element[world.tables().size()][0];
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
                    setOwner(element(table, slot), table.owner(slot));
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
        Element element = element(table, change.slot());
        boolean renewed = change.kind() != Change.Kind.UPDATED || owner != element.owner;
        if (renewed) {
            setOwner(element, owner);
            element.renew(frame);
        } else {
            element.update(change, frame);
        }
        if (element.shared.changedAt == frame) {
            cellFor(element, change, renewed).take(element, frame);
        }
    }

    private Cell cellFor(Element element, Change change, boolean renewed) {
        Layout.Position position = element.table.layout().position();
        if (position == null || change.kind() == Change.Kind.REMOVED) {
            return everywhere;
        }
        element.x = element.table.current(element.slot, position.x());
        element.y = element.table.current(element.slot, position.y());
        boolean leapt = Math.abs((long) element.x - change.before(position.x().index())) > near
                || Math.abs((long) element.y - change.before(position.y().index())) > near;
        if ((renewed ? change.hadRow() : leapt)
                || isGliding(element, position.x())
                || isGliding(element, position.y())) {
            return everywhere;
        }
        int column = Math.floorDiv(element.x, near);
        int row = Math.floorDiv(element.y, near);
        Cell cell = element.cell;
        if (cell != null && cell != everywhere && cell.column == column && cell.row == row) {
            return cell;
        }
        return grid.computeIfAbsent((long) column * Integer.MAX_VALUE + row, unused -> addCell(column, row));
    }

    private static boolean isGliding(Element element, Field axis) {
        Trajectory path = element.table.layout().trajectory(axis);
        return path != null && element.table.get(element.slot, path.speed()) != 0;
    }

    private Cell addCell(int column, int row) {
        Cell cell = new Cell(cells.size(), column, row);
        cells.add(cell);
        return cell;
    }

    private void setOwner(Element element, int owner) {
        if (element.owner != Reference.NONE) {
            ownedBy(element.owner).remove(element);
        }
        element.owner = owner;
        if (owner != Reference.NONE) {
            element.owned().changedAt = frame;
            ownedBy(owner).add(element);
        }
    }

    private Element element(Table table, int slot) {
        if (slot >= elements[table.index()].length) {
            elements[table.index()] = Arrays.copyOf(elements[table.index()], table.slots() + table.slots() / 4);
        }
        Element element = elements[table.index()][slot];
        if (element == null) {
            element = new Element(table, slot, byId.size());
            byId.add(element);
            elements[table.index()][slot] = element;
        }
        return element;
    }

    /** Null for a row that has never changed. */
    @Nullable
    Element find(Table table, int slot) {
        return slot < elements[table.index()].length ? elements[table.index()][slot] : null;
    }

    /** The elements whose owner is in this seat's slot, which may include an earlier tenant's. */
    List<Element> ownedBy(int seat) {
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

    List<Cell> cells() {
        return cells;
    }

    Cell everywhere() {
        return everywhere;
    }

    /** The distance within which things matter fully, which is also a cell's side. */
    int near() {
        return near;
    }

    /** In the order of their ids. */
    List<Element> elements() {
        return byId;
    }
}
