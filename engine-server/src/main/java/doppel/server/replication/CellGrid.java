package doppel.server.replication;

import doppel.common.state.Change;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Reference;
import doppel.common.state.Schema;
import doppel.common.state.Table;
import doppel.common.state.Trajectory;
import doppel.server.replication.GridCell.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Sorts a world's changed rows into cells, by where and what they are. */
final class CellGrid {
    private static final int SQUARES_PER_NEAR = 2;

    private static final int EVERYWHERE = Integer.MIN_VALUE;

    private record Square(Table table, Kind kind, int column, int row) {}

    /** The distance within which things matter fully. */
    final int near;

    final int side;

    private final int departureFrames;
    private final List<GridCell> cells = new ArrayList<>();

    /** Each square's cells that are not full. */
    private final Map<Square, Deque<GridCell>> vacancies = new HashMap<>();

    /** Each cell's column and row, side by side, as every client reads them all. */
    private int[] places = new int[128];

    CellGrid(Schema schema) {
        near = schema.tables().stream()
                .map(Layout::position)
                .filter(Objects::nonNull)
                .mapToInt(position -> Math.max(1, position.near()))
                .min()
                .orElse(1);
        side = Math.max(1, near / SQUARES_PER_NEAR);
        departureFrames = schema.ticsPerSecond();
    }

    /** In the order of their ids. */
    List<GridCell> cells() {
        return cells;
    }

    /** Whether no part of a cell is near any part of a square. */
    boolean isFar(int cellId, int column, int row) {
        int cellColumn = places[2 * cellId];
        return Math.max(Math.abs(cellColumn - column), Math.abs(places[2 * cellId + 1] - row)) > SQUARES_PER_NEAR
                && cellColumn != EVERYWHERE;
    }

    /** Files a change that everyone may see. */
    void place(ChangedRow changed, Change change, int frame) {
        Table table = changed.table;
        Layout.Position position = table.layout().position();
        if (position == null) {
            cellFor(changed, Kind.PLACELESS, 0, 0).take(changed, frame);
            return;
        }
        int x = table.current(changed.slot, position.x());
        int y = table.current(changed.slot, position.y());
        if (change.hadRow()) {
            int fromX = change.before(position.x().index());
            int fromY = change.before(position.y().index());
            boolean leapt = Math.abs((long) x - fromX) > near || Math.abs((long) y - fromY) > near;
            if (leapt || change.kind() != Change.Kind.UPDATED) {
                GridCell left = changed.cell != null ? changed.cell : cellFor(changed, Kind.PLAIN, fromX, fromY);
                left.depart(changed, frame, departureFrames);
                changed.placedAt = frame;
            }
        } else {
            changed.placedAt = frame;
        }
        boolean wasGliding = changed.gliding;
        changed.gliding = isGliding(changed, position.x()) || isGliding(changed, position.y());
        Kind kind;
        if (change.kind() == Change.Kind.REMOVED) {
            kind = Kind.VACANT;
        } else if (changed.gliding || (wasGliding && change.kind() == Change.Kind.UPDATED)) {
            kind = Kind.GLIDING;
        } else {
            kind = changed.owner == Reference.NONE ? Kind.PLAIN : Kind.OWNED;
        }
        cellFor(changed, kind, x, y).take(changed, frame);
    }

    private static boolean isGliding(ChangedRow changed, Field axis) {
        Trajectory path = changed.table.layout().trajectory(axis);
        return path != null && changed.table.get(changed.slot, path.speed()) != 0;
    }

    private GridCell cellFor(ChangedRow changed, Kind kind, int x, int y) {
        int column = Math.floorDiv(x, side);
        int row = Math.floorDiv(y, side);
        GridCell cell = changed.cell;
        if (cell != null && cell.kind == kind && cell.column == column && cell.row == row) {
            return cell;
        }
        Deque<GridCell> open =
                vacancies.computeIfAbsent(new Square(changed.table, kind, column, row), unused -> new ArrayDeque<>(1));
        if (open.isEmpty()) {
            if (2 * cells.size() == places.length) {
                places = Arrays.copyOf(places, 2 * places.length);
            }
            places[2 * cells.size()] = kind == Kind.PLACELESS ? EVERYWHERE : column;
            places[2 * cells.size() + 1] = row;
            cells.add(new GridCell(cells.size(), kind, column, row, open));
        }
        return open.element();
    }
}
