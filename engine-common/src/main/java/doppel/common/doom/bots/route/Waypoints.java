package doppel.common.doom.bots.route;

import doppel.common.doom.map.Bounds;
import doppel.common.doom.map.Geometry;
import doppel.common.doom.map.Leaf;
import doppel.common.math.Fixed;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Places where a player fits between the walls, numbered cell by cell of a grid. A cell with lines in it has a waypoint
 * for each way of standing there, and open floor has one in every fourth cell.
 */
public final class Waypoints {
    private static final int SMALLEST_CELL = 32;
    private static final int MAX_CELLS = 1 << 20;
    private static final int SAMPLES_ACROSS = 4;
    private static final int MAX_PER_CELL = 4;

    /** Spots are preferred that are this clear of lines. */
    private static final double ELBOW_ROOM = 26;

    /** A spot, the sector under its centre and all that a body there touches. A lower rank is better. */
    private record Stance(int x, int y, int sector, Set<Integer> touched, double rank) {
        boolean makesNeedless(Stance other) {
            return sector == other.sector && other.touched.containsAll(touched);
        }
    }

    final int cellSize;
    final int columns;
    final int rows;
    private final int originX;
    private final int originY;
    private final int[] firstInCell;
    private final BitSet open = new BitSet();
    private final IntList xs = new IntList();
    private final IntList ys = new IntList();
    private final IntList sectors = new IntList();

    Waypoints(Bounds bounds) {
        originX = Fixed.floor(bounds.minX()) & -SMALLEST_CELL;
        originY = Fixed.floor(bounds.minY()) & -SMALLEST_CELL;
        int width = Fixed.floor(bounds.maxX()) - originX;
        int height = Fixed.floor(bounds.maxY()) - originY;
        cellSize = (long) width * height > (long) MAX_CELLS * SMALLEST_CELL * SMALLEST_CELL
                ? 2 * SMALLEST_CELL
                : SMALLEST_CELL;
        columns = width / cellSize + 1;
        rows = height / cellSize + 1;
        firstInCell = new int[columns * rows + 1];
    }

    /** Call it for every cell, row by row, before anything else. */
    void addCell(int column, int row, Geometry geometry, BoxSweep sweep) {
        for (Stance stance : survey(column, row, geometry, sweep)) {
            xs.add(stance.x());
            ys.add(stance.y());
            sectors.add(stance.sector());
        }
        firstInCell[row * columns + column + 1] = xs.size();
    }

    private List<Stance> survey(int column, int row, Geometry geometry, BoxSweep sweep) {
        int x = centreX(column);
        int y = centreY(row);
        if (!sweep.gather(x, y, cellSize + BoxSweep.BODY)) {
            int sector = floorUnder(x, y, geometry);
            open.set(row * columns + column, sector != Geometry.NONE);
            boolean wanted = sector != Geometry.NONE && column % 2 == 0 && row % 2 == 0;
            return wanted ? List.of(new Stance(x, y, sector, Set.of(), 0)) : List.of();
        }
        if (!sweep.gather(x, y, cellSize / 2.0 + BoxSweep.BODY)) {
            int sector = floorUnder(x, y, geometry);
            // Off the middle, where the lines of most maps never run.
            return sector == Geometry.NONE ? List.of() : List.of(new Stance(x + 1, y + 1, sector, Set.of(), 0));
        }
        sweep.gather(x, y, cellSize / 2.0 + ELBOW_ROOM);
        List<Stance> found = new ArrayList<>();
        int step = cellSize / SAMPLES_ACROSS;
        for (int dy = (step - cellSize) / 2; dy < cellSize / 2; dy += step) {
            for (int dx = (step - cellSize) / 2; dx < cellSize / 2; dx += step) {
                stanceAt(x + dx, y + dy, Math.abs(dx) + Math.abs(dy), geometry, sweep)
                        .ifPresent(found::add);
            }
        }
        return distinct(found);
    }

    private static Optional<Stance> stanceAt(int x, int y, int offCentre, Geometry geometry, BoxSweep sweep) {
        int sector = sweep.slide(x, y, 0, 0, BoxSweep.BODY) ? floorUnder(x, y, geometry) : Geometry.NONE;
        if (sector == Geometry.NONE) {
            return Optional.empty();
        }
        Set<Integer> touched = new HashSet<>(Set.of(sector));
        for (int index = 0; index < sweep.count(); index++) {
            touched.add(geometry.frontSector(LineContact.line(sweep.contact(index))));
            touched.add(geometry.backSector(LineContact.line(sweep.contact(index))));
        }
        double rank = 1e6 * touched.size() + (sweep.count() > 0 ? 1e4 : 0) + offCentre;
        boolean roomy = sweep.slide(x, y, 0, 0, ELBOW_ROOM) && sweep.count() == 0;
        return Optional.of(new Stance(x, y, sector, touched, roomy ? rank : rank + 100));
    }

    private static List<Stance> distinct(List<Stance> found) {
        found.sort(Comparator.comparingDouble(Stance::rank));
        List<Stance> kept = new ArrayList<>();
        for (Stance stance : found) {
            if (kept.size() < MAX_PER_CELL && kept.stream().noneMatch(better -> better.makesNeedless(stance))) {
                kept.add(stance);
            }
        }
        return kept;
    }

    /** The sector at a point, or none in the void. */
    public static int floorUnder(double x, double y, Geometry geometry) {
        Leaf leaf = geometry.leafAt(Point.toFixed(x), Point.toFixed(y));
        for (int corner = 0; corner < leaf.cornerCount(); corner++) {
            int next = (corner + 1) % leaf.cornerCount();
            Point start = Point.ofFixed(leaf.x(corner), leaf.y(corner));
            Point edge = Point.ofFixed(leaf.x(next), leaf.y(next)).minus(start);
            if (edge.length() > 1 && new Point(x, y).minus(start).dot(edge.right()) < -edge.length()) {
                return Geometry.NONE;
            }
        }
        return leaf.cornerCount() == 0 ? Geometry.NONE : leaf.sector();
    }

    int count() {
        return xs.size();
    }

    Point point(int waypoint) {
        return new Point(xs.get(waypoint), ys.get(waypoint));
    }

    int x(int waypoint) {
        return xs.get(waypoint);
    }

    int y(int waypoint) {
        return ys.get(waypoint);
    }

    /** The sector under its centre. */
    int sector(int waypoint) {
        return sectors.get(waypoint);
    }

    int centreX(int column) {
        return originX + column * cellSize + cellSize / 2;
    }

    int centreY(int row) {
        return originY + row * cellSize + cellSize / 2;
    }

    /** The first waypoint in a cell. Those of the cell run up to the first of the next column, which may be one past. */
    int first(int column, int row) {
        return firstInCell[row * columns + column];
    }

    boolean hasCell(int column, int row) {
        return column >= 0 && column < columns && row >= 0 && row < rows;
    }

    /** Whether a cell is open floor that was left without a waypoint. */
    boolean isSkipped(int column, int row) {
        return hasCell(column, row) && open.get(row * columns + column) && first(column, row) == first(column + 1, row);
    }

    /** The waypoints within a square, nearest first. */
    int[] near(Point place, double reach) {
        List<Integer> found = new ArrayList<>();
        int left = cellAlong(place.x() - reach - originX, columns);
        int right = cellAlong(place.x() + reach - originX, columns);
        for (int row = cellAlong(place.y() - reach - originY, rows);
                row <= cellAlong(place.y() + reach - originY, rows);
                row++) {
            for (int waypoint = first(left, row); waypoint < first(right + 1, row); waypoint++) {
                if (Math.abs(xs.get(waypoint) - place.x()) <= reach
                        && Math.abs(ys.get(waypoint) - place.y()) <= reach) {
                    found.add(waypoint);
                }
            }
        }
        found.sort(Comparator.comparingDouble(waypoint -> point(waypoint).distance(place)));
        return found.stream().mapToInt(Integer::intValue).toArray();
    }

    /** A reach within which any place on open floor has a waypoint. */
    double spacing() {
        return 1.5 * cellSize;
    }

    private int cellAlong(double offset, int cells) {
        return Math.max(0, Math.min(cells - 1, (int) (offset / cellSize)));
    }
}
