package doppel.server.doom.fog;

import doppel.common.doom.map.LineGrid;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Side;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The lines that could hide a player, as edges that meet at corners. Edge {@code 2n} runs along wall {@code n}, and edge
 * {@code 2n + 1} back. All that a search reads of a wall lies side by side, as its time goes in waiting for memory.
 */
final class WallGraph {
    /** A lower step is no cover. */
    private static final int LEAST_STEP = Fixed.of(64);

    private static final int UNKNOWN = -1;
    private static final int SOLID = -2;

    // A wall's values. The first four are its ends, and the next four each edge's neighbours.
    private static final int NEIGHBOURS = 4;
    private static final int GAP_BOTTOM = 8;
    private static final int GAP_TOP = 9;
    /** The count of plane changes at which the gap was measured. */
    private static final int MEASURED_AT = 10;

    private static final int MARK = 11;
    private static final int WIDTH = 12;

    private final LineGrid grid;
    private final Line[] lines;
    private final int[] values;

    /** The walls of each cell of the grid, as {@link LineGrid} has its lines. */
    private final int[] cellStarts;

    private final int[] cellWalls;

    WallGraph(Level level) {
        grid = level.geometry().grid();
        BitSet movable = movableSectors(level);
        lines = level.lines().stream().filter(line -> mayHide(line, movable)).toArray(Line[]::new);
        values = new int[WIDTH * lines.length];
        Arrays.fill(values, UNKNOWN);
        int[] wallByLine = new int[level.lines().slots()];
        Arrays.fill(wallByLine, UNKNOWN);
        for (int wall = 0; wall < lines.length; wall++) {
            Line line = lines[wall];
            wallByLine[line.slot()] = wall;
            System.arraycopy(
                    new int[] {line.x1(), line.y1(), line.x2(), line.y2()}, 0, values, WIDTH * wall, NEIGHBOURS);
            values[WIDTH * wall + MEASURED_AT] = line.backSector() == null ? SOLID : UNKNOWN;
        }
        int cells = grid.columns() * grid.rows();
        cellStarts = new int[cells + 1];
        cellWalls = new int[grid.end(cells - 1)];
        for (int cell = 0, count = 0; cell < cells; cell++) {
            for (int index = grid.start(cell); index < grid.end(cell); index++) {
                if (wallByLine[grid.line(index)] != UNKNOWN) {
                    cellWalls[count++] = wallByLine[grid.line(index)];
                }
            }
            cellStarts[cell + 1] = count;
        }
    }

    private static BitSet movableSectors(Level level) {
        BitSet movable = new BitSet();
        level.sectors().forEach(sector -> movable.set(sector.slot(), sector.tag() != 0));
        for (Line line : level.lines()) {
            Sector behind = line.backSector();
            if (behind != null && line.special() != 0) {
                movable.set(behind.slot());
            }
        }
        return movable;
    }

    private static boolean mayHide(Line line, BitSet movable) {
        Sector front = line.frontSector();
        Sector back = line.backSector();
        return back == null
                || movable.get(front.slot())
                || movable.get(back.slot())
                || line.openBottom() >= line.openTop()
                || Math.abs((long) front.floor() - back.floor()) >= LEAST_STEP
                || Math.abs((long) front.ceiling() - back.ceiling()) >= LEAST_STEP;
    }

    int start(int cell) {
        return cellStarts[cell];
    }

    int end(int cell) {
        return cellStarts[cell + 1];
    }

    int wall(int index) {
        return cellWalls[index];
    }

    /** Of an edge's start, in map units. */
    double x(int edge) {
        return Fixed.toDouble(values[at(edge)]);
    }

    double y(int edge) {
        return Fixed.toDouble(values[at(edge) + 1]);
    }

    private static int at(int edge) {
        return WIDTH * (edge >> 1) + 2 * (edge & 1);
    }

    /** A number that a search may leave on a wall. */
    int mark(int wall) {
        return values[WIDTH * wall + MARK];
    }

    void setMark(int wall, int mark) {
        values[WIDTH * wall + MARK] = mark;
    }

    /** Whether it hides everything for good. */
    boolean isSolid(int wall) {
        return values[WIDTH * wall + MEASURED_AT] == SOLID;
    }

    /** By how much a wall's gap misses the heights of a corridor. If that is above zero, the wall blocks the view. */
    double cover(int wall, Corridor corridor, int planeChanges) {
        int at = WIDTH * wall;
        if (isSolid(wall)) {
            return Double.POSITIVE_INFINITY;
        }
        if (values[at + MEASURED_AT] != planeChanges) {
            values[at + MEASURED_AT] = planeChanges;
            measure(lines[wall], at);
        }
        return values[at + GAP_BOTTOM] >= values[at + GAP_TOP]
                ? Double.POSITIVE_INFINITY
                : Math.max(
                        Fixed.toDouble(values[at + GAP_BOTTOM]) - corridor.top,
                        corridor.bottom - Fixed.toDouble(values[at + GAP_TOP]));
    }

    /** Only what is drawn counts: not a band with no texture, one between two skies, or planes that are drawn elsewhere. */
    private void measure(Line line, int at) {
        values[at + GAP_BOTTOM] = Integer.MIN_VALUE;
        values[at + GAP_TOP] = Integer.MAX_VALUE;
        Sector front = line.frontSector();
        Sector back = line.backSector();
        Side backSide = line.back();
        if (back == null || backSide == null || !isSettled(front) || !isSettled(back)) {
            return;
        }
        Side facingLower = front.floor() < back.floor() ? line.front() : backSide;
        Side facingUpper = front.ceiling() > back.ceiling() ? line.front() : backSide;
        if (front.floor() == back.floor() || !facingLower.lower().isEmpty()) {
            values[at + GAP_BOTTOM] = line.openBottom();
        }
        if ((front.ceiling() == back.ceiling() || !facingUpper.upper().isEmpty())
                && !(front.hasSky() && back.hasSky())) {
            values[at + GAP_TOP] = line.openTop();
        }
    }

    private static boolean isSettled(Sector sector) {
        return !sector.isMoving() && sector.heightSource() == Sector.NONE;
    }

    /** The next edge that starts where this one does; itself if there is no other. It is found when it is first needed. */
    int neighbour(int edge, boolean clockwise) {
        int index = at(edge) + NEIGHBOURS + (clockwise ? 1 : 0);
        if (values[index] == UNKNOWN) {
            values[index] = findNeighbour(edge, clockwise);
        }
        return values[index];
    }

    private int findNeighbour(int edge, boolean clockwise) {
        int cell = grid.cell(grid.column(values[at(edge)]), grid.row(values[at(edge) + 1]));
        int nearest = edge;
        long leastTurn = Long.MAX_VALUE;
        for (int index = 2 * start(cell); index < 2 * end(cell); index++) {
            int other = 2 * wall(index / 2) + index % 2;
            if (x(other) == x(edge) && y(other) == y(edge)) {
                long turn = Integer.toUnsignedLong((angle(other) - angle(edge)) * (clockwise ? -1 : 1));
                if (turn != 0 && turn < leastTurn) {
                    nearest = other;
                    leastTurn = turn;
                }
            }
        }
        return nearest;
    }

    private int angle(int edge) {
        return lines[edge / 2].angle() + edge % 2 * Angles.DEGREES_180;
    }
}
