package doppel.common.doom.map;

import java.util.function.Function;

/** A convex polygon, clockwise, that remembers the seam on which each edge lies. */
final class Region {
    private final double[] xs;
    private final double[] ys;
    private final Seam[] seams;
    private int size;

    private Region(int capacity) {
        xs = new double[capacity];
        ys = new double[capacity];
        seams = new Seam[capacity];
    }

    static Region of(Bounds box, Function<Divider, Seam> newSeam) {
        Region region = new Region(4);
        region.add(box.minX(), box.minY(), newSeam.apply(Divider.upright(box.minX())));
        region.add(box.minX(), box.maxY(), newSeam.apply(Divider.level(box.maxY())));
        region.add(box.maxX(), box.maxY(), newSeam.apply(Divider.upright(box.maxX())));
        region.add(box.maxX(), box.minY(), newSeam.apply(Divider.level(box.minY())));
        return region;
    }

    /** The part on one side of a divider, whose new edge lies on the given seam. */
    Region clip(Divider divider, boolean front, Seam seam) {
        double sign = front ? 1 : -1;
        int inside = 0;
        int outside = 0;
        for (int i = 0; i < size; i++) {
            double side = sign * divider.side(xs[i], ys[i]);
            inside += side > 0 ? 1 : 0;
            outside += side < 0 ? 1 : 0;
        }
        if (outside == 0) {
            return this;
        }
        if (inside == 0) {
            return new Region(0);
        }
        Region kept = new Region(size + outside);
        for (int i = 0; i < size; i++) {
            int next = after(i);
            double here = sign * divider.side(xs[i], ys[i]);
            double there = sign * divider.side(xs[next], ys[next]);
            if (here >= 0) {
                kept.add(xs[i], ys[i], here == 0 && there < 0 ? seam : seams[i]);
            }
            if (here * there < 0) {
                double share = here / (here - there);
                double x = xs[i] + share * (xs[next] - xs[i]);
                double y = ys[i] + share * (ys[next] - ys[i]);
                kept.add(x, y, here > 0 ? seam : seams[i]);
            }
        }
        return kept;
    }

    private void add(double x, double y, Seam seam) {
        xs[size] = x;
        ys[size] = y;
        seams[size++] = seam;
    }

    int size() {
        return size;
    }

    int after(int corner) {
        return corner + 1 == size ? 0 : corner + 1;
    }

    double x(int corner) {
        return xs[corner];
    }

    double y(int corner) {
        return ys[corner];
    }

    Seam seam(int edge) {
        return seams[edge];
    }
}
