package doppel.common.doom.bots.route;

import doppel.common.doom.world.Line;
import doppel.common.math.Fixed;

/** Places on a line. */
public final class Lines {
    /** A body aims no nearer than this to a line's end, where there is usually a wall. */
    private static final double MARGIN = 20;

    private Lines() {}

    /** One unit toward the line's front. */
    public static Point normal(Line line) {
        return direction(line).right().withLength(1);
    }

    /** The nearest point that is well within the line's ends. */
    public static Point nearest(Line line, Point place) {
        double margin = Math.min(0.5, MARGIN / Math.max(1, length(line)));
        return pointAlong(line, Math.max(margin, Math.min(1 - margin, fractionAlong(line, place))));
    }

    /** How far a place is in front of the line; negative behind it. */
    public static double offset(Line line, Point place) {
        return place.minus(pointAlong(line, 0)).dot(normal(line));
    }

    static double length(Line line) {
        return direction(line).length();
    }

    static double fractionAlong(Line line, Point place) {
        Point direction = direction(line);
        return place.minus(pointAlong(line, 0)).dot(direction) / Math.max(1, direction.dot(direction));
    }

    static Point pointAlong(Line line, double fraction) {
        return Point.ofFixed(line.x1(), line.y1()).plus(direction(line).times(fraction));
    }

    private static Point direction(Line line) {
        return new Point(Fixed.toDouble(line.dx()), Fixed.toDouble(line.dy()));
    }
}
