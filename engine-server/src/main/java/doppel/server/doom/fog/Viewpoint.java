package doppel.server.doom.fog;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What may be seen from a player's eyes or a teleporter's exit. An answer is kept for as long as it is sure to hold. */
final class Viewpoint {
    /** A greater clearance would last longer, but takes longer to prove. */
    private static final double AMPLE_CLEARANCE = 192;

    /** What is in view stays so for this long, which also keeps it from coming and going at a corner. */
    private static final int SHOWN_TICS = 12;

    private static final class Verdict {
        boolean hidden;
        int leaps;
        int shownUntil;
        double eyeLimit;
        double seenLimit;
        boolean usesPlanes;
        int planeChanges;
        int wall = WallChains.NO_WALL;
    }

    final Whereabouts eye = new Whereabouts();
    private final WallChains chains;
    private @Nullable Verdict[] verdicts = {};

    /** The wall that hid the last spot. A shotgun's pellets land close together. */
    private int lastCover = WallChains.NO_WALL;

    Viewpoint(WallChains chains) {
        this.chains = chains;
    }

    boolean maySee(Suspect suspect, int tic) {
        Whereabouts seen = suspect.whereabouts;
        Verdict verdict = verdictOn(suspect.number);
        boolean holds = verdict.hidden
                ? eye.travelled < verdict.eyeLimit
                        && seen.travelled < verdict.seenLimit
                        && (!verdict.usesPlanes || verdict.planeChanges == chains.planeChanges())
                : tic < verdict.shownUntil;
        if (!holds || verdict.leaps != eye.leaps + seen.leaps) {
            double clearance = chains.clearance(eye, seen, AMPLE_CLEARANCE, verdict.wall);
            verdict.wall = chains.wall();
            verdict.hidden = clearance > 0;
            verdict.leaps = eye.leaps + seen.leaps;
            verdict.shownUntil = tic + SHOWN_TICS;
            verdict.eyeLimit = eye.travelled + clearance;
            verdict.seenLimit = seen.travelled + clearance;
            verdict.usesPlanes = chains.usesPlanes();
            verdict.planeChanges = chains.planeChanges();
        }
        return !verdict.hidden;
    }

    /** For a spot that is asked about once. */
    boolean maySee(Whereabouts spot) {
        boolean seen = chains.clearance(eye, spot, 1, lastCover) <= 0;
        lastCover = chains.wall();
        return seen;
    }

    private Verdict verdictOn(int number) {
        if (number >= verdicts.length) {
            verdicts = Arrays.copyOf(verdicts, 2 * number + 16);
        }
        Verdict verdict = verdicts[number];
        if (verdict == null) {
            verdict = new Verdict();
            verdicts[number] = verdict;
        }
        return verdict;
    }
}
