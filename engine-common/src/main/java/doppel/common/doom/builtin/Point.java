package doppel.common.doom.builtin;

/** A place on the plan, in whole map units. */
record Point(int x, int y) implements Comparable<Point> {
    /** The point that lies {@code step / steps} of the way to another. */
    Point towards(Point other, int step, int steps) {
        return new Point(x + (other.x - x) * step / steps, y + (other.y - y) * step / steps);
    }

    @Override
    public int compareTo(Point other) {
        return x != other.x ? Integer.compare(x, other.x) : Integer.compare(y, other.y);
    }

    @Override
    public String toString() {
        return x + "," + y;
    }
}
