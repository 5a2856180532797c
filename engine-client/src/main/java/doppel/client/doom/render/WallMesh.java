package doppel.client.doom.render;

import doppel.common.doom.world.Side;
import org.jspecify.annotations.Nullable;

/** One face's place in the level's vertex buffer, and what was last written there. */
final class WallMesh {
    final Face face;
    private final int firstVertex;
    private final SideLook side = new SideLook();
    private final Pass[] passes;
    private int quads;
    private boolean closed;
    private @Nullable Quad translucent;
    private long builtFrame = -1;
    private int builtEyeSides;

    WallMesh(Face face, int firstVertex) {
        this.face = face;
        this.firstVertex = firstVertex;
        passes = new Pass[mostQuads(face)];
    }

    /** Sky and a wall; or sky, an upper, a lower and a middle. */
    static int mostQuads(Face face) {
        return face.isTwoSided() ? 4 : 2;
    }

    /** Whether nothing behind it can be seen. */
    boolean isClosed() {
        return closed;
    }

    /** A middle texture that has to be sorted among the sprites. */
    @Nullable
    Quad translucent() {
        return translucent;
    }

    void refresh(Looks looks, double eyeZ, WallShaper shaper, Vertices vertices) {
        SectorLook front = looks.of(face.front());
        SectorLook back = face.isTwoSided() ? looks.of(face.back()) : null;
        Side source = face.side();
        boolean sideChanged = source != null && side.sample(source, looks);
        int eyeSides = back == null ? 0 : eyeSides(back, eyeZ);
        long changedFrame = Math.max(front.changedFrame, back == null ? 0 : back.changedFrame);
        if (!sideChanged && changedFrame <= builtFrame && eyeSides == builtEyeSides) {
            return;
        }
        builtFrame = looks.frame();
        builtEyeSides = eyeSides;
        shaper.shape(face, side, front, back, eyeZ, looks.tic());
        closed = shaper.isClosed();
        quads = 0;
        Quad spare = translucent;
        translucent = null;
        for (int index = 0; index < shaper.count(); index++) {
            Quad quad = shaper.quad(index);
            if (quad.paint.pass == Pass.BLENDED) {
                translucent = (spare == null ? new Quad(quad.paint.tile) : spare).copy(quad);
            } else {
                passes[quads++] = quad.paint.pass;
                quad.writeTo(vertices);
            }
        }
        vertices.storeAt(firstVertex);
    }

    void addTo(Batches batches) {
        for (int quad = 0; quad < quads; quad++) {
            batches.add(passes[quad], firstVertex + quad * Quad.VERTICES, Quad.VERTICES);
        }
    }

    /** Only where a texture is missing does the eye's height change what is drawn. */
    private int eyeSides(SectorLook back, double eyeZ) {
        return (side.lower == null && eyeZ > back.floor.height ? 1 : 0)
                | (side.upper == null && eyeZ < back.ceiling.height ? 2 : 0);
    }
}
