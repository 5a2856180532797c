package doppel.client.doom.scene;

/** Where a thing is due at a few moments ahead, joined by straight lines. */
final class InterpolationPath {
    static final int X = 0;
    static final int Y = 1;
    static final int Z = 2;
    static final int YAW = 3;

    private static final int TIC = 4;
    private static final int STRIDE = 5;
    private static final int MOST_POINTS = 16;

    private final double[] points = new double[MOST_POINTS * STRIDE];
    private int count;

    void clear() {
        count = 0;
    }

    /** Whether it still leads anywhere after a moment. */
    boolean continuesAfter(double tic) {
        return count > 0 && ticOf(count - 1) > tic;
    }

    /** Replaces whatever was due at this moment or later. */
    void add(double tic, double x, double y, double z, double yaw) {
        while (count > 0 && ticOf(count - 1) >= tic) {
            count--;
        }
        if (count == MOST_POINTS) {
            System.arraycopy(points, STRIDE, points, 0, --count * STRIDE);
        }
        int at = count++ * STRIDE;
        points[at + X] = x;
        points[at + Y] = y;
        points[at + Z] = z;
        points[at + YAW] = at == 0 ? yaw : nearestTurn(yaw, points[at - STRIDE + YAW]);
        points[at + TIC] = tic;
    }

    /** One coordinate at a moment after which it continues. */
    double at(double tic, int coordinate) {
        int next = 0;
        while (ticOf(next) <= tic) {
            next++;
        }
        double to = points[next * STRIDE + coordinate];
        if (next == 0) {
            return to;
        }
        double from = points[(next - 1) * STRIDE + coordinate];
        return from + (to - from) * (tic - ticOf(next - 1)) / (ticOf(next) - ticOf(next - 1));
    }

    private static double nearestTurn(double yaw, double near) {
        return yaw - 2 * Math.PI * Math.rint((yaw - near) / (2 * Math.PI));
    }

    private double ticOf(int point) {
        return points[point * STRIDE + TIC];
    }
}
