package doppel.client.doom.render;

import doppel.common.doom.map.Bounds;
import doppel.common.math.Fixed;
import java.util.Arrays;

/**
 * The bearings from the eye that are not yet hidden, while a frame is built from near to far. A bearing here is a cheap
 * stand-in for an angle: 0 straight ahead, 1 to the right, and 2 or -2 behind.
 */
final class Occlusion {
    private static final double BEHIND = 2;

    /** The open gaps in rising order, each as its start and then its end. */
    private double[] gaps = new double[256];

    private int length;
    private double eyeX;
    private double eyeY;
    private double forwardX;
    private double forwardY;

    void reset(Projection projection) {
        eyeX = projection.eye().x();
        eyeY = projection.eye().y();
        forwardX = projection.forwardX();
        forwardY = projection.forwardY();
        double reach = projection.sideReach();
        gaps[1] = Double.isInfinite(reach) ? BEHIND : reach / (reach + 1) + 1e-3;
        gaps[0] = -gaps[1];
        length = 2;
    }

    double bearing(double x, double y) {
        double ahead = (x - eyeX) * forwardX + (y - eyeY) * forwardY;
        double right = (x - eyeX) * forwardY - (y - eyeY) * forwardX;
        double bearing = right / (Math.abs(right) + Math.abs(ahead) + Double.MIN_NORMAL);
        return ahead >= 0 ? bearing : Math.copySign(BEHIND, right) - bearing;
    }

    /** Whether any of a stretch of less than half a turn is open. */
    boolean isOpen(double left, double right) {
        if (passesBehind(left, right)) {
            return isOpen(left, BEHIND) || isOpen(-BEHIND, right);
        }
        int gap = firstEndingAfter(left);
        return gap < length && gaps[gap] < right;
    }

    boolean isOpen(Bounds box) {
        double west = Fixed.toDouble(box.minX());
        double east = Fixed.toDouble(box.maxX());
        double south = Fixed.toDouble(box.minY());
        double north = Fixed.toDouble(box.maxY());
        double nearX = Math.max(west, Math.min(east, eyeX));
        double nearY = Math.max(south, Math.min(north, eyeY));
        if (nearX == eyeX && nearY == eyeY) {
            return length > 0;
        }
        return isOpen(
                bearing(pick(eyeY - nearY, west, nearX, east), pick(eyeX - nearX, north, nearY, south)),
                bearing(pick(eyeY - nearY, east, nearX, west), pick(eyeX - nearX, south, nearY, north)));
    }

    void hide(double left, double right) {
        if (passesBehind(left, right)) {
            hide(left, BEHIND);
            hide(-BEHIND, right);
            return;
        }
        int first = firstEndingAfter(left);
        int end = first;
        while (end < length && gaps[end] < right) {
            end += 2;
        }
        if (end > first && left < right) {
            double start = gaps[first];
            double stop = gaps[end - 1];
            int kept = (start < left ? 2 : 0) + (stop > right ? 2 : 0);
            resize(end, first + kept);
            if (start < left) {
                gaps[first + 1] = left;
            }
            if (stop > right) {
                gaps[first + kept - 2] = right;
                gaps[first + kept - 1] = stop;
            }
        }
    }

    /** A wall seen edge on can have its ends swapped by rounding, which is far less than this. */
    private static boolean passesBehind(double left, double right) {
        return left - right > 1;
    }

    private static double pick(double sign, double negative, double zero, double positive) {
        return sign < 0 ? negative : sign > 0 ? positive : zero;
    }

    private int firstEndingAfter(double bearing) {
        int gap = 0;
        while (gap < length && gaps[gap + 1] <= bearing) {
            gap += 2;
        }
        return gap;
    }

    /** Moves the tail of the list from one index to another. */
    private void resize(int from, int to) {
        if (length + 2 > gaps.length) {
            gaps = Arrays.copyOf(gaps, 2 * gaps.length);
        }
        System.arraycopy(gaps, from, gaps, to, length - from);
        length += to - from;
    }
}
