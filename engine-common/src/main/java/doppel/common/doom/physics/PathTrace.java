package doppel.common.doom.physics;

import doppel.common.doom.map.LineGrid;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The lines and things on a straight path, nearest first, up to and including the first wall. Each user keeps its own,
 * so that one trace may run while another is being read:
 *
 * <pre>{@code
 * trace.start(x1, y1, x2, y2);
 * trace.addThings(slack, placement);
 * while (trace.next()) { ... trace.line() or trace.thing(), at trace.fraction() ... }
 * }</pre>
 */
public final class PathTrace {
    /** Where things are taken to be, which for a lagging shooter is where they were. */
    public interface Placement {
        int x(Thing thing);

        int y(Thing thing);
    }

    /** Things are sought along the path in stretches of about this length. */
    private static final long STRETCH = Fixed.of(128);

    /** In a hit: whether the rest is a thing's slot rather than a line's. */
    private static final int THING = 1 << 30;

    private final Space space;
    private final Level level;
    private final LineGrid grid;
    private final Ray ray;
    private final List<Thing> nearby = new ArrayList<>();

    /** A heap, since most traces stop at one of the first hits. */
    private final IntHeap hits = new IntHeap();

    private int current;
    private int currentFraction;
    private double reach;
    private long length;

    /** Null on a path without things. */
    private @Nullable Placement placement;

    private long margin;
    private int stretches;
    private int searched;

    public PathTrace(Space space) {
        this.space = space;
        level = space.level();
        grid = level.geometry().grid();
        ray = new Ray(grid);
    }

    /** Begins a new path, with the lines on it. */
    public void start(int x1, int y1, long x2, long y2) {
        ray.aim(x1, y1, x2, y2);
        length = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1));
        hits.clear();
        placement = null;
        current = -1;
        reach = 1;
        do {
            int cell = ray.cell();
            for (int index = grid.start(cell), end = grid.end(cell); index < end; index++) {
                Line line = level.line(grid.line(index));
                double fraction = ray.crossing(line);
                if (fraction <= reach) {
                    hits.add(line.slot(), toFixed(fraction));
                    reach = line.backSector() == null ? fraction : reach;
                }
            }
        } while (ray.advance() && ray.entered() <= reach);
    }

    /**
     * Adds the things on the path, whoever stands at its start included. Each is placed at most {@code slack} from where it
     * is. They are sought only as far as the trace is read, since in a crowd most shots stop early.
     */
    public void addThings(int slack, Placement placement) {
        this.placement = placement;
        margin = slack + 1L;
        stretches = 1 + (int) ((double) length * reach / (double) (STRETCH + 2L * slack));
        searched = 0;
    }

    private double startOf(int stretch) {
        return reach * stretch / stretches;
    }

    private void searchNextStretch(Placement placed) {
        double from = startOf(searched);
        double to = startOf(++searched);
        long x1 = ray.xAt(from);
        long y1 = ray.yAt(from);
        long x2 = ray.xAt(to);
        long y2 = ray.yAt(to);
        space.grid()
                .collect(
                        Math.min(x1, x2) - margin,
                        Math.min(y1, y2) - margin,
                        Math.max(x1, x2) + margin,
                        Math.max(y1, y2) + margin,
                        nearby);
        for (int index = 0; index < nearby.size(); index++) {
            Thing thing = nearby.get(index);
            double fraction = ray.crossingSquare(placed.x(thing), placed.y(thing), thing.radius());
            // A nearer one was found in an earlier stretch, and may have been read already.
            if (fraction <= reach && toFixed(fraction) >= toFixed(from)) {
                hits.add(THING | thing.slot(), toFixed(fraction));
            }
        }
    }

    /** Searches on until no thing can be nearer than the nearest hit. */
    private boolean hasHit() {
        while (placement != null
                && searched < stretches
                && (hits.isEmpty() || hits.leastRank() >= toFixed(startOf(searched)))) {
            searchNextStretch(placement);
        }
        return !hits.isEmpty();
    }

    /** Moves on to the next hit, if there is one. */
    public boolean next() {
        while (hasHit()) {
            currentFraction = hits.leastRank();
            int hit = hits.take();
            // What spans several cells is found in each.
            if (hit != current) {
                current = hit;
                return fraction() <= toFixed(reach);
            }
        }
        return false;
    }

    /** The line that was hit, or null if it is a thing. */
    public @Nullable Line line() {
        return (current & THING) == 0 ? level.line(current) : null;
    }

    public @Nullable Thing thing() {
        return (current & THING) == 0 ? null : space.grid().thing(current ^ THING);
    }

    /** How far along the path the hit is, from 0 to {@link Fixed#ONE}. */
    public int fraction() {
        return currentFraction;
    }

    private static int toFixed(double fraction) {
        return (int) (fraction * Fixed.ONE);
    }
}
