package doppel.common.doom.builtin;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Areas laid over each other, cut into the borders between those that show. */
final class Plan {
    /** How far beside an edge its neighbours are looked for. Corners are on whole units, so nothing is thinner. */
    private static final double BESIDE = 1.0 / 256;

    /** A piece of outline with the topmost area on each side, or null for the rock around the map. */
    record Border(Edge edge, @Nullable Area right, @Nullable Area left) {
        Border reversed() {
            return new Border(edge.reversed(), left, right);
        }
    }

    private final List<Area> areas;
    private final Map<Edge, Statement> edges = new LinkedHashMap<>();

    /** Extra edges split the outlines that they lie on, or run across a room. */
    Plan(List<Area> areas, Map<Edge, Statement> extraEdges) {
        this.areas = areas;
        for (Area area : areas) {
            area.edges().forEach(edge -> edges.put(edge.undirected(), area.source()));
        }
        extraEdges.forEach((edge, source) -> edges.put(edge.undirected(), source));
    }

    @Nullable
    Area areaAt(double x, double y) {
        for (int i = areas.size() - 1; i >= 0; i--) {
            if (areas.get(i).contains(x, y)) {
                return areas.get(i);
            }
        }
        return null;
    }

    List<Border> borders() {
        Set<Edge> pieces = new LinkedHashSet<>();
        Edge[] all = edges.keySet().toArray(new Edge[0]);
        for (Edge edge : all) {
            PlanPoint start = edge.from();
            for (PlanPoint cut : cuts(edge, all).tailSet(start, false)) {
                pieces.add(new Edge(start, cut));
                start = cut;
            }
        }
        return pieces.stream()
                .map(piece -> new Border(piece, areaBeside(piece, BESIDE), areaBeside(piece, -BESIDE)))
                .toList();
    }

    private NavigableSet<PlanPoint> cuts(Edge edge, Edge[] all) {
        TreeSet<PlanPoint> cuts = new TreeSet<>();
        for (Edge other : all) {
            if (other.from().x() > edge.to().x() || other.to().x() < edge.from().x()) {
                continue;
            }
            if (edge.holds(other.from())) {
                cuts.add(other.from());
            }
            if (edge.holds(other.to())) {
                cuts.add(other.to());
            }
            if (edge.crosses(other)) {
                cuts.add(edge.crossing(other)
                        .orElseThrow(() -> requireNonNull(edges.get(other))
                                .error("the edge " + other.from() + " " + other.to() + " crosses " + edge.from() + " "
                                        + edge.to() + " between whole units")));
            }
        }
        return cuts;
    }

    private @Nullable Area areaBeside(Edge edge, double rightwards) {
        double scale = rightwards / edge.length();
        return areaAt(
                edge.from().x() + edge.dx() / 2.0 + edge.dy() * scale,
                edge.from().y() + edge.dy() / 2.0 - edge.dx() * scale);
    }
}
