package doppel.common.doom.map;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Picks where to cut a set of pieces. A few candidates are judged on a sample, so a choice costs the same however large
 * the set is, and the whole partition takes time in proportion to n log n.
 */
final class DividerChoice {
    /** A larger set is cut even if it is convex, and may be cut where no line is. */
    private static final int SMALL_SET = 24;

    private static final int CANDIDATES = 6;
    private static final int LAST_RESORT_CANDIDATES = 64;
    private static final int SAMPLE = 96;
    private static final int SPLIT_COST = 6;

    private final Piece[] pieces;
    private @Nullable Divider best;
    private int bestCost = Integer.MAX_VALUE;

    private DividerChoice(Piece[] pieces) {
        this.pieces = pieces;
    }

    /** Null when the pieces enclose one convex space. */
    static @Nullable Divider among(Piece[] pieces) {
        DividerChoice choice = new DividerChoice(pieces);
        int stride = pieces.length / SAMPLE + 1;
        if (pieces.length > SMALL_SET) {
            choice.tryMedians(stride);
        }
        choice.tryPieces(CANDIDATES, stride);
        if (choice.best == null && pieces.length > CANDIDATES) {
            choice.tryPieces(LAST_RESORT_CANDIDATES, 1);
        }
        return choice.best;
    }

    private void tryMedians(int stride) {
        int count = (pieces.length + stride - 1) / stride;
        int[] xs = new int[count];
        int[] ys = new int[count];
        for (int i = 0; i < count; i++) {
            xs[i] = (int) pieces[i * stride].x1;
            ys[i] = (int) pieces[i * stride].y1;
        }
        Arrays.sort(xs);
        Arrays.sort(ys);
        judge(Divider.upright(xs[count / 2]), stride, false);
        judge(Divider.level(ys[count / 2]), stride, false);
    }

    private void tryPieces(int candidates, int stride) {
        int count = Math.min(candidates, pieces.length);
        for (int i = 0; i < count; i++) {
            judge(pieces[(int) ((long) i * pieces.length / count)].divider, stride, true);
        }
    }

    private void judge(Divider divider, int stride, boolean usesUpALine) {
        int front = 0;
        int back = 0;
        int splits = 0;
        for (int i = 0; i < pieces.length && splits * SPLIT_COST < bestCost; i += stride) {
            Piece piece = pieces[i];
            double start = divider.side(piece.x1, piece.y1);
            double end = divider.side(piece.x2, piece.y2);
            if (start * end < 0) {
                splits++;
            } else if (start + end == 0 ? divider.runsWith(piece) : start + end > 0) {
                front++;
            } else {
                back++;
            }
        }
        // A cut where no line is must leave fewer pieces on both sides, or the cutting would never end.
        boolean progresses = (front > 0 && back > 0) || (usesUpALine && splits > 0);
        int cost = splits * SPLIT_COST + Math.abs(front - back);
        if (progresses && cost < bestCost) {
            best = divider;
            bestCost = cost;
        }
    }
}
