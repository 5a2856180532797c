package doppel.common.doom.map;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;

/** A leaf in the making: its floor and walls, before its neighbours' corners have been added to them. */
final class LeafDraft {
    /** Past this, a wall is left in one stretch: only lines piled on each other share so many corners. */
    private static final int MOST_STRETCHES = 256;

    final Piece[] pieces;
    private final int id;
    private final Region floor;

    LeafDraft(int id, Piece[] pieces, Region floor) {
        this.id = id;
        this.pieces = pieces;
        this.floor = floor;
        for (int corner = 0; corner < floor.size(); corner++) {
            int next = floor.after(corner);
            floor.seam(corner).mark(floor.x(corner), floor.y(corner));
            floor.seam(corner).mark(floor.x(next), floor.y(next));
        }
        for (Piece piece : pieces) {
            Seam seam = requireNonNull(piece.seam);
            seam.mark(piece.x1, piece.y1);
            seam.mark(piece.x2, piece.y2);
        }
    }

    /** Tells the sealed seams what lies on this side of them. */
    void claimSeams() {
        for (int edge = 0; edge < floor.size(); edge++) {
            int last = endOf(edge);
            for (int at = startOf(edge); at != last; at = toward(at, last)) {
                floor.seam(edge).setLeaf(at, toward(at, last), id);
            }
        }
        for (Piece piece : pieces) {
            Seam seam = requireNonNull(piece.seam);
            int last = seam.indexOf(piece.x2, piece.y2);
            int at = seam.indexOf(piece.x1, piece.y1);
            for (int left = MOST_STRETCHES * pieces.length; at != last && left > 0; left--) {
                seam.setLine(at, toward(at, last), piece.line);
                at = toward(at, last);
            }
        }
    }

    Rim rim() {
        int corners = 0;
        for (int edge = 0; edge < floor.size(); edge++) {
            corners += Math.abs(endOf(edge) - startOf(edge));
        }
        if (corners < 3) {
            return new Rim(0);
        }
        Rim rim = new Rim(corners);
        int corner = 0;
        for (int edge = 0; edge < floor.size(); edge++) {
            Seam seam = floor.seam(edge);
            int last = endOf(edge);
            for (int at = startOf(edge); at != last; at = toward(at, last)) {
                int next = toward(at, last);
                rim.set(corner++, seam.x(at), seam.y(at), seam.leaf(next, at), seam.line(at, next));
            }
        }
        return rim;
    }

    List<Leaf.Wall> walls() {
        List<Leaf.Wall> walls = new ArrayList<>();
        for (Piece piece : pieces) {
            Seam seam = requireNonNull(piece.seam);
            int last = seam.indexOf(piece.x2, piece.y2);
            int at = seam.indexOf(piece.x1, piece.y1);
            boolean whole = Math.abs(last - at) > MOST_STRETCHES;
            while (at != last) {
                int next = whole ? last : toward(at, last);
                walls.add(new Leaf.Wall(piece.line, piece.back, seam.x(at), seam.y(at), seam.x(next), seam.y(next)));
                at = next;
            }
        }
        return walls;
    }

    private int startOf(int edge) {
        return floor.seam(edge).indexOf(floor.x(edge), floor.y(edge));
    }

    private int endOf(int edge) {
        int next = floor.after(edge);
        return floor.seam(edge).indexOf(floor.x(next), floor.y(next));
    }

    private static int toward(int at, int last) {
        return at < last ? at + 1 : at - 1;
    }
}
