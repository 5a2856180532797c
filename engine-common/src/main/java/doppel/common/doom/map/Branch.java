package doppel.common.doom.map;

/** Parts the plane by the line through (x, y) along (dx, dy), in fixed point. The front is on the line's right. */
public record Branch(int x, int y, double dx, double dy, Node front, Node back, Bounds bounds) implements Node {
    /** A point on the line is behind it. */
    public boolean isFront(int pointX, int pointY) {
        return side(pointX, pointY) > 0;
    }

    /** Positive in front and negative behind, in proportion to the distance. */
    public double side(int pointX, int pointY) {
        return ((double) pointX - x) * dy - ((double) pointY - y) * dx;
    }
}
