package doppel.common.doom.bots.route;

import static java.util.Objects.requireNonNull;

import doppel.common.doom.map.Geometry;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The making of a map's {@link Graph}, which all bots in the process share. It goes in slices that are measured in work
 * and not in time, so a map takes the same number of them on any machine, whoever has done them.
 */
public final class GraphBuilder {
    private static final Map<Geometry, GraphBuilder> SHARED = new WeakHashMap<>();
    /** In tests of a box against a line: a few milliseconds. */
    private static final int SLICE_WORK = 100_000;

    private static final int CELL_WORK = 20;

    private final Waypoints waypoints;
    private final Graph graph;
    /** Each cell is visited twice: for its waypoints and, once all are known, for their links. */
    private int visits;

    private int slicesDone;
    private @Nullable PathSearch search;

    private GraphBuilder(Geometry geometry) {
        waypoints = new Waypoints(geometry.bounds());
        graph = new Graph(waypoints);
    }

    /** Does what is left of the first so many slices, and returns whether those are all that the map takes. */
    public static boolean endsWithin(Geometry geometry, int slices) {
        return of(geometry).advance(geometry, slices) != null;
    }

    static PathSearch finish(Geometry geometry) {
        return requireNonNull(of(geometry).advance(geometry, Integer.MAX_VALUE));
    }

    private static GraphBuilder of(Geometry geometry) {
        synchronized (SHARED) {
            return SHARED.computeIfAbsent(geometry, GraphBuilder::new);
        }
    }

    /** The geometry is not kept, as that would keep it in the shared map for ever. */
    private synchronized @Nullable PathSearch advance(Geometry geometry, int slices) {
        while (search == null && slicesDone < slices) {
            slicesDone++;
            slice(geometry);
        }
        return slicesDone <= slices ? search : null;
    }

    private void slice(Geometry geometry) {
        BoxSweep sweep = new BoxSweep(geometry);
        int cells = waypoints.columns * waypoints.rows;
        for (int work = 0; visits < 2 * cells && work + sweep.tests() < SLICE_WORK; visits++) {
            int column = visits % waypoints.columns;
            int row = visits % cells / waypoints.columns;
            if (visits < cells) {
                waypoints.addCell(column, row, geometry, sweep);
                work += CELL_WORK;
            } else {
                graph.linkCell(column, row, sweep);
            }
        }
        if (visits == 2 * cells) {
            graph.finish();
            search = new PathSearch(graph);
        }
    }
}
