package doppel.common.doom.map;

import java.util.List;

/**
 * Decides each leaf's sector. On a sound map all of a leaf's walls agree. Where they do not, the longest wins. A line
 * with one sector on both sides is weaker evidence: mappers draw rings of them inside another sector, for deep water
 * and invisible bridges, and mean only the ring's inside.
 */
final class LeafSectors {
    private LeafSectors() {}

    static int[] assign(Outline outline, List<LeafDraft> cells, Rim[] rims) {
        int[] sectors = new int[cells.size()];
        int[] queue = new int[cells.size()];
        int queued = 0;
        for (int id = 0; id < sectors.length; id++) {
            sectors[id] = byLongestWall(outline, cells.get(id), false);
            if (sectors[id] != Geometry.NONE) {
                queue[queued++] = id;
            }
        }
        for (int next = 0; next < queued; next++) {
            Rim rim = rims[queue[next]];
            for (int edge = 0; edge < rim.size(); edge++) {
                int across = rim.neighbour(edge);
                if (rim.line(edge) == Geometry.NONE && across != Geometry.NONE && sectors[across] == Geometry.NONE) {
                    sectors[across] = sectors[queue[next]];
                    queue[queued++] = across;
                }
            }
        }
        for (int id = 0; id < sectors.length; id++) {
            if (sectors[id] == Geometry.NONE) {
                sectors[id] = Math.max(0, byLongestWall(outline, cells.get(id), true));
            }
        }
        return sectors;
    }

    private static int byLongestWall(Outline outline, LeafDraft cell, boolean trustSelfReference) {
        int sector = Geometry.NONE;
        double longest = 0;
        for (Piece piece : cell.pieces) {
            int front = outline.get(piece.line, Outline.FRONT);
            int back = outline.get(piece.line, Outline.BACK);
            if ((trustSelfReference || front != back) && piece.length() > longest) {
                longest = piece.length();
                sector = piece.back ? back : front;
            }
        }
        return sector;
    }
}
