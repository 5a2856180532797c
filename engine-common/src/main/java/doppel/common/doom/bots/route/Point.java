package doppel.common.doom.bots.route;

import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;

/** A place on the map, or the way from one place to another. */
public record Point(double x, double y) {
    public static final Point ZERO = new Point(0, 0);

    public static Point ofFixed(int x, int y) {
        return new Point(Fixed.toDouble(x), Fixed.toDouble(y));
    }

    public static Point of(Thing thing) {
        return ofFixed(thing.x(), thing.y());
    }

    /** One unit along a binary angle. */
    public static Point along(int angle) {
        return ofFixed(Angles.cosine(angle), Angles.sine(angle));
    }

    static int toFixed(double units) {
        return (int) (units * Fixed.ONE);
    }

    public Point plus(Point other) {
        return new Point(x + other.x, y + other.y);
    }

    public Point minus(Point other) {
        return new Point(x - other.x, y - other.y);
    }

    public Point times(double factor) {
        return new Point(x * factor, y * factor);
    }

    public double dot(Point other) {
        return x * other.x + y * other.y;
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public double distance(Point other) {
        return minus(other).length();
    }

    /** The same direction, at another length. Zero stays zero. */
    public Point withLength(double length) {
        return times(length / Math.max(length(), 1e-9));
    }

    /** A quarter turn clockwise. */
    public Point right() {
        return new Point(y, -x);
    }

    public int angle() {
        return Angles.of((long) (x * Fixed.ONE), (long) (y * Fixed.ONE));
    }
}
