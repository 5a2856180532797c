package doppel.server.doom.fog;

import doppel.common.doom.physics.Ray;
import doppel.common.doom.world.Level;

/**
 * Proves that two {@link Whereabouts} cannot see each other. The proof is an unbroken chain of walls that has both ends
 * outside their {@link Corridor}, and crosses the way between them an odd number of times: then no path inside the
 * corridor joins them, so no line of sight does. Rays from sample points could miss a slit; this cannot.
 */
final class WallChains {
    static final int NO_WALL = -1;

    /** The most walls that are tried in following a chain one way. */
    private static final int MAX_STEPS = 128;

    /** With this share of the clearance that is asked for, no better chain is sought. */
    private static final double GOOD_SHARE = 0.25;

    private final WallGraph walls;
    private final Ray ray;
    private final Corridor corridor = new Corridor();

    /** By whether the chain has crossed the way again by then: how far outside the corridor each of its ends gets. */
    private final double[] ahead = new double[2];

    private final double[] behind = new double[2];

    private int search;
    private int planeChanges;
    private boolean usesPlanes;
    private double best;
    private int bestWall;

    WallChains(Level level) {
        walls = new WallGraph(level);
        ray = new Ray(level.geometry().grid());
    }

    /** A count that rises whenever a floor or a ceiling starts or stops. */
    int planeChanges() {
        return planeChanges;
    }

    void setPlaneChanges(int count) {
        planeChanges = count;
    }

    /**
     * By how much both could grow and still be hidden from each other; zero if there is no proof.
     *
     * @param enough walls are followed no further than it takes to prove this much
     * @param likely a wall to try first, or {@link #NO_WALL}
     */
    double clearance(Whereabouts eye, Whereabouts seen, double enough, int likely) {
        search++;
        usesPlanes = false;
        best = 0;
        bestWall = NO_WALL;
        corridor.span(eye, seen);
        if (likely != NO_WALL && settles(likely, enough)) {
            return best;
        }
        ray.aim(eye.x, eye.y, seen.x, seen.y);
        do {
            int cell = ray.cell();
            for (int index = walls.start(cell), end = walls.end(cell); index < end; index++) {
                if (settles(walls.wall(index), enough)) {
                    return best;
                }
            }
        } while (ray.advance());
        return best;
    }

    /** Where the last proof's chain crosses the way. */
    int wall() {
        return bestWall;
    }

    /** Whether the last proof may rest on a door or a ledge, and so ends when a plane moves. */
    boolean usesPlanes() {
        return usesPlanes;
    }

    /** Tries the chain through a wall, and says whether that ends the search. */
    private boolean settles(int wall, double enough) {
        if (!crosses(2 * wall) || walls.mark(wall) == search || cover(wall) <= 0) {
            return false;
        }
        double clearance = clearanceOfChain(wall, enough);
        if (clearance > best) {
            best = clearance;
            bestWall = wall;
        }
        return best >= GOOD_SHARE * enough;
    }

    private double clearanceOfChain(int wall, double enough) {
        // Both ways keep to the face that the eye is in front of.
        int rightwards = corridor.side(walls.x(2 * wall), walls.y(2 * wall)) > 0 ? 2 * wall : 2 * wall + 1;
        if (isSealed(rightwards, false, enough, ahead)) {
            return ahead[0];
        }
        double most = Math.max(ahead[0], ahead[1]);
        if (most <= 0) {
            return 0;
        }
        return isSealed(rightwards ^ 1, true, most, behind)
                ? behind[0]
                : Math.max(Math.min(ahead[0], behind[0]), Math.min(ahead[1], behind[1]));
    }

    /** Follows the walls on from an edge, noting how far outside they get, and says whether they close round one of the two. */
    private boolean isSealed(int first, boolean clockwise, double enough, double[] reached) {
        reached[0] = 0;
        reached[1] = 0;
        double cover = Math.min(enough, cover(first >> 1));
        int crossings = 0;
        int edge = first;
        for (int steps = 0; steps < MAX_STEPS; ) {
            walls.setMark(edge >> 1, search);
            usesPlanes |= !walls.isSolid(edge >> 1);
            edge ^= 1;
            double outside = corridor.distance(walls.x(edge), walls.y(edge));
            if (outside >= cover) {
                reached[crossings] = Math.max(reached[crossings], cover);
                return false;
            }
            reached[crossings] = outside > reached[crossings] ? outside : reached[crossings];
            double next;
            do {
                edge = walls.neighbour(edge, clockwise);
                next = cover(edge >> 1);
            } while (++steps < MAX_STEPS && next <= 0);
            if (edge == first) {
                reached[0] = crossings == 0 ? cover : reached[0];
                return crossings == 0;
            }
            cover = next < cover ? next : cover;
            crossings ^= crosses(edge) ? 1 : 0;
        }
        return false;
    }

    private boolean crosses(int edge) {
        return corridor.isCrossedBy(walls.x(edge), walls.y(edge), walls.x(edge ^ 1), walls.y(edge ^ 1));
    }

    private double cover(int wall) {
        return walls.cover(wall, corridor, planeChanges);
    }
}
