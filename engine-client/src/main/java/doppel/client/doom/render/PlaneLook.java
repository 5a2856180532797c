package doppel.client.doom.render;

/** A floor or a ceiling as it is drawn in this frame. */
final class PlaneLook {
    final SurfacePaint paint;
    float height;
    float offsetX;
    float offsetY;

    PlaneLook(Tile tile) {
        paint = new SurfacePaint(tile);
        paint.level = true;
    }

    boolean isSky() {
        return paint.pass == Pass.SKY;
    }

    /** Takes another's values, and says whether any differed. */
    boolean take(PlaneLook next) {
        boolean same = height == next.height
                && offsetX == next.offsetX
                && offsetY == next.offsetY
                && paint.pass == next.paint.pass
                && paint.tile.equals(next.paint.tile)
                && paint.lightStep == next.paint.lightStep
                && paint.extra == next.paint.extra;
        height = next.height;
        offsetX = next.offsetX;
        offsetY = next.offsetY;
        paint.set(next.paint.pass, next.paint.tile, next.paint.lightStep, next.paint.extra);
        return !same;
    }
}
