package doppel.client.doom.render;

import doppel.common.doom.map.Leaf;
import doppel.common.math.Fixed;
import java.util.List;

/** One leaf's place in the level's vertex buffer: its floor, its ceiling, then its walls. */
final class LeafMesh {
    private final Leaf leaf;
    private final int sector;
    private final int firstVertex;
    final int endVertex;
    final WallMesh[] walls;
    private long builtFrame = -1;

    LeafMesh(Leaf leaf, Faces faces, int firstVertex) {
        this.leaf = leaf;
        this.sector = faces.drawnSector(leaf);
        this.firstVertex = firstVertex;
        List<Face> rim = faces.of(leaf);
        walls = new WallMesh[rim.size()];
        int vertex = firstVertex + 2 * leaf.cornerCount();
        for (int index = 0; index < walls.length; index++) {
            walls[index] = new WallMesh(rim.get(index), vertex);
            vertex += WallMesh.mostQuads(rim.get(index)) * Quad.VERTICES;
        }
        endVertex = vertex;
    }

    void addPlanes(Looks looks, double eyeZ, Vertices vertices, Batches batches) {
        SectorLook look = looks.of(sector);
        if (look.changedFrame > builtFrame) {
            builtFrame = looks.frame();
            write(look.floor, vertices);
            write(look.ceiling, vertices);
            vertices.storeAt(firstVertex);
        }
        int corners = leaf.cornerCount();
        if (eyeZ > look.floor.height) {
            batches.add(look.floor.paint.pass, firstVertex, corners);
        }
        if (eyeZ < look.ceiling.height && !look.ceiling.isSky()) {
            batches.add(Pass.SOLID, firstVertex + corners, corners);
        }
    }

    private void write(PlaneLook plane, Vertices vertices) {
        float grip = plane.isSky() ? 0 : 1; // The sky is not fixed to the ground.
        for (int corner = 0; corner < leaf.cornerCount(); corner++) {
            float x = Fixed.toFloat(leaf.x(corner));
            float y = Fixed.toFloat(leaf.y(corner));
            vertices.add(x, y, plane.height, plane.offsetX + x * grip, plane.offsetY - y * grip, plane.paint);
        }
    }
}
