package doppel.server.doom.fog;

import static doppel.server.doom.fog.Whereabouts.length;

import doppel.common.math.Fixed;

/** The convex hull of two {@link Whereabouts}, which holds every line of sight between them. One is reused. */
final class Corridor {
    double bottom;
    double top;

    private double fromX;
    private double fromY;
    private double spanX;
    private double spanY;

    // The axis runs from the near circle's centre to the far one's.
    private double nearX;
    private double nearY;
    private double axisX;
    private double axisY;
    private double axisLength;
    private double nearRadius;
    private double farRadius;

    // Of the angle at which the sides close in.
    private double sine;
    private double cosine;

    void span(Whereabouts near, Whereabouts far) {
        bottom = Math.min(near.bottom, far.bottom);
        top = Math.max(near.top, far.top);
        fromX = Fixed.toDouble(near.x);
        fromY = Fixed.toDouble(near.y);
        spanX = Fixed.toDouble(far.x) - fromX;
        spanY = Fixed.toDouble(far.y) - fromY;
        nearX = near.centreX;
        nearY = near.centreY;
        nearRadius = near.radius;
        farRadius = far.radius;
        axisLength = length(far.centreX - nearX, far.centreY - nearY);
        axisX = axisLength == 0 ? 1 : (far.centreX - nearX) / axisLength;
        axisY = axisLength == 0 ? 0 : (far.centreY - nearY) / axisLength;
        sine = Math.max(-1, Math.min(1, (nearRadius - farRadius) / Math.max(axisLength, Double.MIN_NORMAL)));
        cosine = Math.sqrt(1 - sine * sine);
    }

    /** How far a point is outside it; below zero for one inside. */
    double distance(double x, double y) {
        double along = (x - nearX) * axisX + (y - nearY) * axisY;
        double aside = Math.abs((y - nearY) * axisX - (x - nearX) * axisY);
        double alongSide = cosine * along - sine * aside;
        if (alongSide < 0) {
            return length(along, aside) - nearRadius;
        }
        return alongSide > cosine * axisLength
                ? length(along - axisLength, aside) - farRadius
                : cosine * aside + sine * along - nearRadius;
    }

    /** Above zero for a point to the left of the straight way between the two places. */
    double side(double x, double y) {
        return (y - fromY) * spanX - (x - fromX) * spanY;
    }

    /** Whether a line crosses the straight way between the two places. */
    boolean isCrossedBy(double x1, double y1, double x2, double y2) {
        if (side(x1, y1) > 0 == side(x2, y2) > 0) {
            return false;
        }
        double start = (fromY - y1) * (x2 - x1) - (fromX - x1) * (y2 - y1);
        double end = start + spanY * (x2 - x1) - spanX * (y2 - y1);
        return start > 0 != end > 0;
    }
}
