package doppel.common.doom.map;

import java.util.List;

/**
 * A convex piece of one sector. Its corners run clockwise, and edge {@code i} leads from corner {@code i} to the next.
 * Leaves and walls that touch have the same corners there, so they meet without cracks; some corners are therefore
 * straight. A leaf with no area has no corners.
 */
public final class Leaf implements Node {
    private final int id;
    private final int sector;
    private final Rim rim;
    private final List<Wall> walls;
    private final Bounds bounds;

    /** A stretch of one side of a line, with this leaf on its right. */
    public record Wall(int line, boolean back, int x1, int y1, int x2, int y2) {}

    Leaf(int id, int sector, Rim rim, List<Wall> walls) {
        this.id = id;
        this.sector = sector;
        this.rim = rim;
        this.walls = List.copyOf(walls);
        Bounds.Builder box = new Bounds.Builder();
        for (int corner = 0; corner < cornerCount(); corner++) {
            box.add(x(corner), y(corner));
        }
        for (Wall wall : walls) {
            box.add(wall.x1(), wall.y1());
            box.add(wall.x2(), wall.y2());
        }
        bounds = box.build();
    }

    public int id() {
        return id;
    }

    public int sector() {
        return sector;
    }

    @Override
    public Bounds bounds() {
        return bounds;
    }

    public List<Wall> walls() {
        return walls;
    }

    public int cornerCount() {
        return rim.size();
    }

    public int x(int corner) {
        return rim.x(corner);
    }

    public int y(int corner) {
        return rim.y(corner);
    }

    /** The id of the leaf across an edge, or {@link Geometry#NONE}. */
    public int neighbour(int edge) {
        return rim.neighbour(edge);
    }

    /** The line along an edge, or {@link Geometry#NONE} where the edge only crosses open floor. */
    public int line(int edge) {
        return rim.line(edge);
    }
}
