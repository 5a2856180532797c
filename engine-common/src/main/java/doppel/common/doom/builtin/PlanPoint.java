package doppel.common.doom.builtin;

/** A place on the plan, in whole map units. */
record PlanPoint(int x, int y) implements Comparable<PlanPoint> {
    /** The point that lies {@code step / steps} of the way to another. */
    PlanPoint towards(PlanPoint other, int step, int steps) {
        return new PlanPoint(x + (other.x - x) * step / steps, y + (other.y - y) * step / steps);
    }

    @Override
    public int compareTo(PlanPoint other) {
        return x != other.x ? Integer.compare(x, other.x) : Integer.compare(y, other.y);
    }

    @Override
    public String toString() {
        return x + "," + y;
    }
}
