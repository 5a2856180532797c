package doppel.common.doom.builtin;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One polygon of the plan: a room, a step of some stairs, or solid rock. Later areas cover earlier ones. */
record Area(Statement source, List<PlanPoint> corners, int floor, int ceiling) {
    private static final int MOST_PARTS = 64;

    /** The areas that a {@code room}, {@code stairs} or {@code solid} statement describes. */
    static List<Area> of(Statement source) {
        if (source.keyword().equals("solid")) {
            return List.of(new Area(source, outline(source), 0, 0));
        }
        int floor = source.number("floor");
        int ceiling = source.number("ceiling");
        if (ceiling < floor) {
            throw source.error("the ceiling is below the floor");
        }
        return source.keyword().equals("stairs")
                ? steps(source, floor, ceiling)
                : List.of(new Area(source, outline(source), floor, ceiling));
    }

    private static List<Area> steps(Statement source, int floor, int ceiling) {
        List<PlanPoint> ends = source.points();
        if (ends.size() != 4) {
            throw source.error("stairs need four points: two across the first step, then two across the last");
        }
        int count = count(source, "steps", 1);
        List<Area> steps = new ArrayList<>();
        for (int step = 0; step < count; step++) {
            List<PlanPoint> corners = List.of(
                    ends.get(0).towards(ends.get(2), step, count),
                    ends.get(1).towards(ends.get(3), step, count),
                    ends.get(1).towards(ends.get(3), step + 1, count),
                    ends.get(0).towards(ends.get(2), step + 1, count));
            int stepFloor = floor + step * source.number("rise");
            steps.add(new Area(source, corners, stepFloor, ceiling + step * source.number("ceiling-rise", 0)));
        }
        return steps;
    }

    private static List<PlanPoint> outline(Statement source) {
        List<PlanPoint> points = source.points();
        return switch (points.size()) {
            case 0 -> throw source.error(source.keyword() + " needs points");
            case 1 -> circle(points.get(0), source.number("radius"), count(source, "sides", 3));
            case 2 -> box(points.get(0), points.get(1), source.number("bevel", 0));
            default -> points;
        };
    }

    private static int count(Statement source, String key, int least) {
        int count = source.number(key);
        if (count < least || count > MOST_PARTS) {
            throw source.error(key + " must be from " + least + " to " + MOST_PARTS);
        }
        return count;
    }

    /** Turned so that a side, not a corner, faces east, at exactly the radius. */
    private static List<PlanPoint> circle(PlanPoint centre, int radius, int sides) {
        double reach = radius / StrictMath.cos(Math.PI / sides);
        return IntStream.range(0, sides)
                .mapToDouble(corner -> Math.PI * (2 * corner + 1) / sides)
                .mapToObj(angle -> new PlanPoint(
                        centre.x() + (int) Math.round(reach * StrictMath.cos(angle)),
                        centre.y() + (int) Math.round(reach * StrictMath.sin(angle))))
                .toList();
    }

    private static List<PlanPoint> box(PlanPoint one, PlanPoint other, int bevel) {
        int west = Math.min(one.x(), other.x());
        int east = Math.max(one.x(), other.x());
        int south = Math.min(one.y(), other.y());
        int north = Math.max(one.y(), other.y());
        return Stream.of(
                        new PlanPoint(west + bevel, south),
                        new PlanPoint(east - bevel, south),
                        new PlanPoint(east, south + bevel),
                        new PlanPoint(east, north - bevel),
                        new PlanPoint(east - bevel, north),
                        new PlanPoint(west + bevel, north),
                        new PlanPoint(west, north - bevel),
                        new PlanPoint(west, south + bevel))
                .distinct()
                .toList();
    }

    boolean solid() {
        return source.keyword().equals("solid");
    }

    List<Edge> edges() {
        return IntStream.range(0, corners.size())
                .mapToObj(i -> new Edge(corners.get(i), corners.get((i + 1) % corners.size())))
                .filter(edge -> !edge.from().equals(edge.to()))
                .toList();
    }

    boolean contains(double x, double y) {
        boolean inside = false;
        PlanPoint a = corners.get(corners.size() - 1);
        for (PlanPoint b : corners) {
            if ((a.y() > y) != (b.y() > y) && x < a.x() + (y - a.y()) * (b.x() - a.x()) / (b.y() - a.y())) {
                inside = !inside;
            }
            a = b;
        }
        return inside;
    }
}
