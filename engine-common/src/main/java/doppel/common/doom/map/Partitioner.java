package doppel.common.doom.map;

import doppel.common.DoppelException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Cuts a map along its lines until every part is convex. Only exact IEEE operations are used, so JVMs agree. */
final class Partitioner {
    static final int MAX_DEPTH = 100;

    /** Real maps need about one split for every three lines. Lines that all cross would need their square. */
    private static final int SPLITS_PER_LINE = 4;

    private static final int SPARE_SPLITS = 100_000;

    record Tree(Node root, List<Leaf> leaves) {}

    /** A node whose leaves are not finished yet. */
    private interface Draft {
        Node finish(List<Leaf> leaves);
    }

    private final List<Seam> seams = new ArrayList<>();
    private final List<LeafDraft> cells = new ArrayList<>();
    private long splitsLeft;

    private Partitioner(int lineCount) {
        splitsLeft = SPARE_SPLITS + (long) SPLITS_PER_LINE * lineCount;
    }

    static Tree partition(Outline outline, Bounds bounds) {
        Partitioner partitioner = new Partitioner(outline.lineCount());
        Draft root = partitioner.divide(piecesOf(outline), Region.of(bounds, partitioner::newSeam), 0);
        partitioner.seams.forEach(Seam::seal);
        List<Leaf> leaves = partitioner.finishLeaves(outline);
        return new Tree(root.finish(leaves), leaves);
    }

    private static Piece[] piecesOf(Outline outline) {
        List<Piece> pieces = new ArrayList<>();
        for (int line = 0; line < outline.lineCount(); line++) {
            int x1 = outline.get(line, Outline.X1);
            int y1 = outline.get(line, Outline.Y1);
            int x2 = outline.get(line, Outline.X2);
            int y2 = outline.get(line, Outline.Y2);
            if (x1 == x2 && y1 == y2) {
                continue;
            }
            Divider divider = new Divider(x1, y1, (double) x2 - x1, (double) y2 - y1);
            pieces.add(new Piece(line, false, divider, x1, y1, x2, y2));
            if (outline.get(line, Outline.BACK) != Geometry.NONE) {
                pieces.add(new Piece(line, true, divider, x2, y2, x1, y1));
            }
        }
        return pieces.toArray(new Piece[0]);
    }

    private Draft divide(Piece[] pieces, Region region, int depth) {
        Divider divider = depth < MAX_DEPTH ? DividerChoice.among(pieces) : null;
        if (divider == null) {
            int id = cells.size();
            cells.add(new LeafDraft(id, pieces, enclose(pieces, region)));
            return leaves -> leaves.get(id);
        }
        Seam seam = newSeam(divider);
        List<Piece> inFront = new ArrayList<>(pieces.length);
        List<Piece> behind = new ArrayList<>(pieces.length);
        for (Piece piece : pieces) {
            sort(piece, divider, seam, inFront, behind);
        }
        Draft front = divide(inFront.toArray(new Piece[0]), region.clip(divider, true, seam), depth + 1);
        Draft back = divide(behind.toArray(new Piece[0]), region.clip(divider, false, seam), depth + 1);
        return leaves -> branch(divider, front.finish(leaves), back.finish(leaves));
    }

    private static Branch branch(Divider divider, Node front, Node back) {
        Bounds bounds = front.bounds().union(back.bounds());
        return new Branch(divider.x, divider.y, divider.dx, divider.dy, front, back, bounds);
    }

    private void sort(Piece piece, Divider divider, Seam seam, List<Piece> inFront, List<Piece> behind) {
        double start = divider.side(piece.x1, piece.y1);
        double end = divider.side(piece.x2, piece.y2);
        if (start * end < 0) {
            if (--splitsLeft < 0) {
                throw new DoppelException("the map's lines cross each other too often to make floors from them");
            }
            double share = start / (start - end);
            double x = piece.x1 + share * (piece.x2 - piece.x1);
            double y = piece.y1 + share * (piece.y2 - piece.y1);
            (start > 0 ? inFront : behind).add(piece.part(piece.x1, piece.y1, x, y));
            (start > 0 ? behind : inFront).add(piece.part(x, y, piece.x2, piece.y2));
        } else if (start + end == 0) {
            piece.seam = piece.seam == null ? seam : piece.seam;
            (divider.runsWith(piece) ? inFront : behind).add(piece);
        } else {
            (start + end > 0 ? inFront : behind).add(piece);
        }
    }

    /** Trims the void behind a convex set's walls, and leaves every piece on a seam. */
    private Region enclose(Piece[] pieces, Region region) {
        Region floor = region;
        for (Piece piece : pieces) {
            if (piece.seam == null) {
                piece.seam = seamUnder(piece, floor);
                floor = floor.clip(piece.divider, piece.divider.runsWith(piece), piece.seam);
            }
        }
        return floor;
    }

    private Seam seamUnder(Piece piece, Region floor) {
        for (int corner = 0; corner < floor.size(); corner++) {
            int next = floor.after(corner);
            if (piece.divider.side(floor.x(corner), floor.y(corner)) == 0
                    && piece.divider.side(floor.x(next), floor.y(next)) == 0) {
                return floor.seam(corner);
            }
        }
        return newSeam(piece.divider);
    }

    private Seam newSeam(Divider divider) {
        Seam seam = new Seam(divider);
        seams.add(seam);
        return seam;
    }

    private List<Leaf> finishLeaves(Outline outline) {
        cells.forEach(LeafDraft::claimSeams);
        Rim[] rims = new Rim[cells.size()];
        Arrays.setAll(rims, id -> cells.get(id).rim());
        int[] sectors = LeafSectors.assign(outline, cells, rims);
        Leaf[] leaves = new Leaf[cells.size()];
        Arrays.setAll(
                leaves, id -> new Leaf(id, sectors[id], rims[id], cells.get(id).walls()));
        return List.of(leaves);
    }
}
