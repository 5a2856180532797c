package doppel.client.doom.render;

import doppel.common.doom.map.Geometry;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Side;
import doppel.common.math.Fixed;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of a leaf's rim that may need walls, from left to right as seen from inside. The sectors are those that are
 * drawn. A face with no line closes a gap in a sector that its lines leave open.
 */
record Face(
        @Nullable Line line,
        @Nullable Side side,
        int front,
        int back,
        float leftX,
        float leftY,
        float rightX,
        float rightY) {
    boolean isTwoSided() {
        return back != Geometry.NONE;
    }

    boolean has(int lineFlag) {
        return line != null && line.has(lineFlag);
    }

    boolean faces(double x, double y) {
        return (x - leftX) * (rightY - leftY) - (y - leftY) * (rightX - leftX) > 0;
    }

    float length() {
        return (float) Math.hypot(rightX - leftX, rightY - leftY);
    }

    /** How far along its side it starts. */
    float along() {
        if (line == null) {
            return 0;
        }
        boolean forwards = line.front().equals(side);
        return (float) Math.hypot(
                leftX - Fixed.toDouble(forwards ? line.x1() : line.x2()),
                leftY - Fixed.toDouble(forwards ? line.y1() : line.y2()));
    }

    /** Doom lightens walls that run north to south and darkens those that run east to west, so that corners show. */
    int contrast() {
        return line == null ? 0 : line.dy() == 0 ? -1 : line.dx() == 0 ? 1 : 0;
    }
}
