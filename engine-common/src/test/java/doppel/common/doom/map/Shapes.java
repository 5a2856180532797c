package doppel.common.doom.map;

import doppel.common.math.Fixed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Measures leaves, in map units, without the code that made them. */
final class Shapes {
    private Shapes() {}

    /** Positive for a clockwise leaf. */
    static double area(Leaf leaf) {
        double twice = 0;
        for (int i = 0; i < leaf.cornerCount(); i++) {
            int next = (i + 1) % leaf.cornerCount();
            twice += Fixed.toDouble(leaf.y(i)) * Fixed.toDouble(leaf.x(next))
                    - Fixed.toDouble(leaf.x(i)) * Fixed.toDouble(leaf.y(next));
        }
        return twice / 2;
    }

    static double areaOfSector(Geometry geometry, int sector) {
        return geometry.leaves().stream()
                .filter(leaf -> leaf.sector() == sector)
                .mapToDouble(Shapes::area)
                .sum();
    }

    /** How far a point is from the nearest line among a leaf's edges; negative outside. */
    static double depthInside(Leaf leaf, int x, int y) {
        double depth = Double.MAX_VALUE;
        for (int i = 0; i < leaf.cornerCount(); i++) {
            int next = (i + 1) % leaf.cornerCount();
            double dx = (double) leaf.x(next) - leaf.x(i);
            double dy = (double) leaf.y(next) - leaf.y(i);
            double side = ((double) x - leaf.x(i)) * dy - ((double) y - leaf.y(i)) * dx;
            depth = Math.min(depth, side / Math.hypot(dx, dy) / Fixed.ONE);
        }
        return depth;
    }

    /** The edges that have neither a one-sided line along them nor the very same edge, reversed, across them. */
    static List<String> cracks(Geometry geometry) {
        Map<List<Integer>, Integer> owners = new HashMap<>();
        geometry.leaves().forEach(leaf -> {
            for (int i = 0; i < leaf.cornerCount(); i++) {
                owners.put(edge(leaf, i, (i + 1) % leaf.cornerCount()), leaf.id());
            }
        });
        List<String> cracks = new ArrayList<>();
        for (Leaf leaf : geometry.leaves()) {
            for (int i = 0; i < leaf.cornerCount(); i++) {
                boolean solid = leaf.line(i) != Geometry.NONE && geometry.backSector(leaf.line(i)) == Geometry.NONE;
                Integer across = owners.get(edge(leaf, (i + 1) % leaf.cornerCount(), i));
                if (!solid && (across == null || across != leaf.neighbour(i))) {
                    cracks.add("line " + leaf.line(i) + " at " + Fixed.toDouble(leaf.x(i)) + ", "
                            + Fixed.toDouble(leaf.y(i)));
                }
            }
        }
        return cracks;
    }

    private static List<Integer> edge(Leaf leaf, int from, int to) {
        return List.of(leaf.x(from), leaf.y(from), leaf.x(to), leaf.y(to));
    }
}
