package doppel.client.doom.render;

import doppel.common.doom.world.Line;
import doppel.common.doom.world.Sector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Doom's rules for the walls on one face: which parts there are, how textures hang on them, and what fills gaps. */
final class WallShaper {
    /** The height that the vertex shader takes as endless. */
    private static final float ZENITH = 1e5f;
    /** Walls of different heights share no corners, so they overlap by this much to leave no crack. */
    private static final float OVERLAP = 1 / 64f;

    private final Quad[] quads = new Quad[4];
    private int count;
    private boolean closed;
    private Face face = new Face(null, null, 0, 0, 0, 0, 0, 0);
    private SideLook side = new SideLook();
    private int lightStep;

    WallShaper(Tile blank) {
        Arrays.setAll(quads, index -> new Quad(blank));
    }

    void shape(Face face, SideLook side, SectorLook front, @Nullable SectorLook back, double eyeZ, double tic) {
        this.face = face;
        this.side = side;
        lightStep = front.lightStep + face.contrast();
        count = 0;
        if (back == null) {
            closed = true;
            oneSided(front);
        } else {
            closed = closes(front, back);
            twoSided(front, back, eyeZ);
            masked(front, back, tic);
        }
    }

    boolean isClosed() {
        return closed;
    }

    int count() {
        return count;
    }

    Quad quad(int index) {
        return quads[index];
    }

    private void oneSided(SectorLook front) {
        float floor = front.floor.height;
        float ceiling = front.ceiling.height;
        Tile tile = side.middle;
        if (tile == null) {
            spill(Pass.FLOOD, front.ceiling.isSky() ? front.ceiling : front.floor, floor, ceiling);
        } else {
            solid(tile, floor, ceiling, face.has(Line.LOWER_UNPEGGED) ? floor + tile.height() : ceiling);
        }
        if (front.ceiling.isSky()) {
            spill(Pass.SKY, front.ceiling, ceiling, ZENITH);
        }
    }

    /**
     * A sky is no ceiling: it rises from the tops of the walls around it. Between two skies there is no upper wall, so
     * tall things show over a low sky, and a sector whose sky comes down to its floor hides its walls.
     */
    private void twoSided(SectorLook front, SectorLook back, double eyeZ) {
        boolean bothSky = front.ceiling.isSky() && back.ceiling.isSky();
        float floor = front.floor.height;
        float ceiling = bothSky ? back.ceiling.height : front.ceiling.height;
        float lintel = Math.max(floor, Math.min(ceiling, back.ceiling.height));
        float sill = Math.min(lintel, back.floor.height);
        if (side.upper != null) {
            float anchor = face.has(Line.UPPER_UNPEGGED) ? ceiling : back.ceiling.height + side.upper.height();
            solid(side.upper, lintel, ceiling, anchor);
        } else {
            untextured(front.ceiling, back.ceiling, eyeZ < back.ceiling.height, lintel, ceiling);
        }
        if (side.lower != null) {
            solid(side.lower, floor, sill, face.has(Line.LOWER_UNPEGGED) ? ceiling : back.floor.height);
        } else {
            untextured(front.floor, back.floor, eyeZ > back.floor.height, floor, sill);
        }
        if (front.ceiling.isSky() && (closed || !bothSky)) {
            spill(Pass.SKY, front.ceiling, Math.max(floor, ceiling), ZENITH);
        }
    }

    /** The far plane spills over the gap if the eye can see it. Otherwise the gap is open, and the near plane runs on. */
    private void untextured(PlaneLook near, PlaneLook far, boolean farIsInSight, float bottom, float top) {
        if (farIsInSight) {
            spill(Pass.FLOOD, far, bottom, top);
        } else {
            spill(closed ? Pass.FLOOD : Pass.BACKDROP, near, bottom, top);
        }
    }

    private void masked(SectorLook front, SectorLook back, double tic) {
        Tile tile = side.middle;
        Line line = face.line();
        Sector behind = line == null ? null : line.backSector();
        if (tile == null || line == null || behind == null) {
            return;
        }
        // It hangs once, from the line's true sectors, even where others are drawn in their place.
        float anchor = (float)
                (face.has(Line.LOWER_UNPEGGED)
                        ? Math.max(line.frontSector().floorAt(tic), behind.floorAt(tic)) + tile.height()
                        : Math.min(line.frontSector().ceilingAt(tic), behind.ceilingAt(tic)));
        float top = anchor + side.offsetY;
        float bottom = Math.max(top - tile.height(), Math.max(front.floor.height, back.floor.height));
        if (!front.ceiling.isSky() || !back.ceiling.isSky()) {
            top = Math.min(top, Math.min(front.ceiling.height, back.ceiling.height));
        }
        if (top > bottom) {
            Pass pass = line.isTranslucent() ? Pass.BLENDED : tile.picture().opaque() ? Pass.SOLID : Pass.MASKED;
            hang(next(bottom, top, 0), tile, bottom, top, anchor)
                    .paint
                    .set(pass, tile, lightStep, SurfacePaint.TRANSLUCENT);
        }
    }

    /** A door that is shut but lacks a texture is a see-through door, unless it is shut against the near side too. */
    private boolean closes(SectorLook front, SectorLook back) {
        if (back.ceiling.height <= front.floor.height || back.floor.height >= front.ceiling.height) {
            return true;
        }
        return back.ceiling.height <= back.floor.height
                && (side.upper != null || back.ceiling.height >= front.ceiling.height)
                && (side.lower != null || back.floor.height <= front.floor.height)
                && !(front.ceiling.isSky() && back.ceiling.isSky());
    }

    /** The anchor is the height of the texture's top row, before the side's offset. */
    private void solid(Tile tile, float bottom, float top, float anchor) {
        if (top > bottom) {
            hang(next(bottom, top, OVERLAP), tile, bottom, top, anchor).paint.set(Pass.SOLID, tile, lightStep, 0);
        }
    }

    private Quad hang(Quad quad, Tile tile, float bottom, float top, float anchor) {
        float column = (side.offsetX + face.along()) % tile.width();
        float row = (anchor + side.offsetY - top) % tile.height();
        return quad.texels(column, column + face.length(), row, row + top - bottom);
    }

    /** Shows a plane, or the sky, in place of a wall. */
    private void spill(Pass pass, PlaneLook plane, float bottom, float top) {
        if (top > bottom) {
            SurfacePaint paint = plane.paint;
            Quad quad = next(bottom, top, OVERLAP).texels(plane.offsetX, plane.offsetX, plane.offsetY, plane.offsetY);
            if (plane.isSky()) {
                quad.paint.set(pass == Pass.BACKDROP ? Pass.SKY_BACKDROP : Pass.SKY, paint.tile, 0, paint.extra);
            } else {
                quad.paint.set(pass, paint.tile, paint.lightStep, plane.height);
            }
        }
    }

    private Quad next(float bottom, float top, float overlap) {
        float share = overlap / Math.max(face.length(), OVERLAP);
        float x = (face.rightX() - face.leftX()) * share;
        float y = (face.rightY() - face.leftY()) * share;
        return quads[count++]
                .span(face.leftX() - x, face.leftY() - y, face.rightX() + x, face.rightY() + y)
                .heights(bottom - overlap, top + overlap);
    }
}
