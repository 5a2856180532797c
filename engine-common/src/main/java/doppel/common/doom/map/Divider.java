package doppel.common.doom.map;

import doppel.common.math.Fixed;

/**
 * An endless straight line, in fixed point held as doubles. Upright ones point north and level ones west, so that a
 * point on one falls to the same side as in Doom.
 */
final class Divider {
    /** Nearer than this, about a ten-thousandth of a unit, a point is on the line. */
    private static final double THICKNESS = 6;

    final int x;
    final int y;
    final double dx;
    final double dy;
    private final double tolerance;

    Divider(int x, int y, double dx, double dy) {
        boolean reversed = (dx == 0 && dy < 0) || (dy == 0 && dx > 0);
        this.x = x;
        this.y = y;
        this.dx = reversed ? -dx : dx;
        this.dy = reversed ? -dy : dy;
        tolerance = THICKNESS * Math.sqrt(dx * dx + dy * dy);
    }

    static Divider upright(double x) {
        return new Divider(wholeUnit(x), 0, 0, Fixed.ONE);
    }

    static Divider level(double y) {
        return new Divider(0, wholeUnit(y), Fixed.ONE, 0);
    }

    private static int wholeUnit(double value) {
        return (int) value & -Fixed.ONE;
    }

    /** Positive in front, negative behind and exactly zero on the line, in proportion to the distance. */
    double side(double pointX, double pointY) {
        double side = (pointX - x) * dy - (pointY - y) * dx;
        return side > tolerance || side < -tolerance ? side : 0;
    }

    /** Whether a piece that lies on this line faces its front. */
    boolean runsWith(Piece piece) {
        return (piece.x2 - piece.x1) * dx + (piece.y2 - piece.y1) * dy > 0;
    }
}
