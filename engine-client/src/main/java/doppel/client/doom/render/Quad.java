package doppel.client.doom.render;

/** An upright rectangle, with its left and right as seen from its front. Mutable, so that frames allocate nothing. */
final class Quad {
    static final int VERTICES = 4;

    final SurfacePaint paint;
    float leftX;
    float leftY;
    float rightX;
    float rightY;
    float top;
    float bottom;
    float leftColumn;
    float rightColumn;
    float topRow;
    float bottomRow;

    Quad(Tile tile) {
        paint = new SurfacePaint(tile);
    }

    Quad span(float leftX, float leftY, float rightX, float rightY) {
        this.leftX = leftX;
        this.leftY = leftY;
        this.rightX = rightX;
        this.rightY = rightY;
        return this;
    }

    Quad heights(float bottom, float top) {
        this.bottom = bottom;
        this.top = top;
        return this;
    }

    /** The part of the picture that it shows, in texels; past its edges the picture repeats. */
    Quad texels(float leftColumn, float rightColumn, float topRow, float bottomRow) {
        this.leftColumn = leftColumn;
        this.rightColumn = rightColumn;
        this.topRow = topRow;
        this.bottomRow = bottomRow;
        return this;
    }

    void scaleAbout(float x, float y, float z, float scale) {
        span(x + (leftX - x) * scale, y + (leftY - y) * scale, x + (rightX - x) * scale, y + (rightY - y) * scale);
        heights(z + (bottom - z) * scale, z + (top - z) * scale);
    }

    Quad copy(Quad other) {
        paint.set(other.paint.pass, other.paint.tile, other.paint.lightStep, other.paint.extra);
        return span(other.leftX, other.leftY, other.rightX, other.rightY)
                .heights(other.bottom, other.top)
                .texels(other.leftColumn, other.rightColumn, other.topRow, other.bottomRow);
    }

    void writeTo(Vertices vertices) {
        vertices.add(leftX, leftY, top, leftColumn, topRow, paint);
        vertices.add(rightX, rightY, top, rightColumn, topRow, paint);
        vertices.add(rightX, rightY, bottom, rightColumn, bottomRow, paint);
        vertices.add(leftX, leftY, bottom, leftColumn, bottomRow, paint);
    }
}
