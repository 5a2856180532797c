package doppel.common.doom.builtin;

import java.util.Optional;

/** A straight piece of an outline. Its front is on the right. */
record Edge(PlanPoint from, PlanPoint to) {
    Edge reversed() {
        return new Edge(to, from);
    }

    /** The same for an edge and its reverse. */
    Edge undirected() {
        return from.compareTo(to) <= 0 ? this : reversed();
    }

    int dx() {
        return to.x() - from.x();
    }

    int dy() {
        return to.y() - from.y();
    }

    double length() {
        return Math.sqrt((double) dx() * dx() + (double) dy() * dy());
    }

    /** How far a point lies past the start, measured in this edge's direction. */
    double along(PlanPoint point) {
        return ((double) (point.x() - from.x()) * dx() + (double) (point.y() - from.y()) * dy()) / length();
    }

    /** Positive on the left, zero in line with the edge. */
    long side(PlanPoint point) {
        return (long) dx() * (point.y() - from.y()) - (long) dy() * (point.x() - from.x());
    }

    boolean holds(PlanPoint point) {
        return Math.min(from.x(), to.x()) <= point.x()
                && point.x() <= Math.max(from.x(), to.x())
                && Math.min(from.y(), to.y()) <= point.y()
                && point.y() <= Math.max(from.y(), to.y())
                && side(point) == 0;
    }

    boolean holds(Edge other) {
        return holds(other.from) && holds(other.to);
    }

    /** Whether each passes through the other, rather than ending on it or running along it. */
    boolean crosses(Edge other) {
        return Long.signum(side(other.from)) * Long.signum(side(other.to)) < 0
                && Long.signum(other.side(from)) * Long.signum(other.side(to)) < 0;
    }

    /** Where a crossing edge passes through, if that is on whole units. */
    Optional<PlanPoint> crossing(Edge other) {
        long before = other.side(from);
        long across = before - other.side(to);
        if (dx() * before % across != 0 || dy() * before % across != 0) {
            return Optional.empty();
        }
        return Optional.of(
                new PlanPoint(from.x() + (int) (dx() * before / across), from.y() + (int) (dy() * before / across)));
    }
}
