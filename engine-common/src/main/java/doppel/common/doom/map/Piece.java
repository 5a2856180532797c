package doppel.common.doom.map;

import org.jspecify.annotations.Nullable;

/** A stretch of one side of a line while the partition is being built. Its sector is on its right. */
final class Piece {
    final int line;
    final boolean back;
    final Divider divider;
    final double x1;
    final double y1;
    final double x2;
    final double y2;

    /** The cut that this piece lies on, once one has been made there. */
    @Nullable
    Seam seam;

    Piece(int line, boolean back, Divider divider, double x1, double y1, double x2, double y2) {
        this.line = line;
        this.back = back;
        this.divider = divider;
        this.x1 = x1;
        this.y1 = y1;
        this.x2 = x2;
        this.y2 = y2;
    }

    Piece part(double fromX, double fromY, double toX, double toY) {
        Piece part = new Piece(line, back, divider, fromX, fromY, toX, toY);
        part.seam = seam;
        return part;
    }

    double length() {
        return Math.sqrt((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1));
    }
}
