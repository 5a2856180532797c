package doppel.client.doom.render;

import doppel.client.doom.scene.Camera;
import doppel.client.doom.scene.Scene;
import doppel.common.doom.map.Branch;
import doppel.common.doom.map.Leaf;
import doppel.common.doom.map.Node;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;

/** A level's walls and planes in one vertex buffer, of which each frame picks what is in sight, nearest first. */
final class LevelMesh implements AutoCloseable {
    /** Hears of what else comes into sight along the way. */
    interface Sightings {
        /** Called at most once a frame for each sector. */
        void sector(int slot);

        void line(int slot);

        void translucentWall(Quad quad);
    }

    private final Node root;
    private final Looks looks;
    private final Projection projection;
    private final Sightings sightings;
    private final WallShaper shaper;
    private final LeafMesh[] leaves;
    private final long[] sightedFrames;
    private final Vertices vertices;
    private final Batches batches = new Batches();
    private final Occlusion occlusion = new Occlusion();

    LevelMesh(Level level, Looks looks, Tile blank, Projection projection, Sightings sightings) {
        this.root = level.geometry().root();
        this.looks = looks;
        this.projection = projection;
        this.sightings = sightings;
        shaper = new WallShaper(blank);
        sightedFrames = new long[level.sectors().slots()];
        leaves = new LeafMesh[level.geometry().leaves().size()];
        Faces faces = new Faces(level);
        int vertexCount = 0;
        for (Leaf leaf : level.geometry().leaves()) {
            leaves[leaf.id()] = new LeafMesh(leaf, faces, vertexCount);
            vertexCount = leaves[leaf.id()].endVertex;
        }
        vertices = new Vertices(vertexCount);
    }

    void collect() {
        occlusion.reset(projection);
        visit(
                root,
                Scene.toFixed(projection.eye().x()),
                Scene.toFixed(projection.eye().y()));
    }

    void draw(Programs programs) {
        batches.draw(vertices, programs);
    }

    @Override
    public void close() {
        vertices.close();
    }

    private void visit(Node node, int eyeX, int eyeY) {
        if (!occlusion.isOpen(node.bounds())) {
            return;
        }
        if (node instanceof Branch branch) {
            boolean inFront = branch.isFront(eyeX, eyeY);
            visit(inFront ? branch.front() : branch.back(), eyeX, eyeY);
            visit(inFront ? branch.back() : branch.front(), eyeX, eyeY);
        } else if (node instanceof Leaf leaf) {
            add(leaf);
        }
    }

    private void add(Leaf leaf) {
        LeafMesh mesh = leaves[leaf.id()];
        mesh.addPlanes(looks, projection.eye().z(), vertices, batches);
        for (WallMesh wall : mesh.walls) {
            add(wall);
        }
        if (sightedFrames[leaf.sector()] != looks.frame()) {
            sightedFrames[leaf.sector()] = looks.frame();
            sightings.sector(leaf.sector());
        }
    }

    private void add(WallMesh wall) {
        Camera eye = projection.eye();
        Face face = wall.face;
        if (!face.faces(eye.x(), eye.y())) {
            return;
        }
        double left = occlusion.bearing(face.leftX(), face.leftY());
        double right = occlusion.bearing(face.rightX(), face.rightY());
        if (!occlusion.isOpen(left, right)) {
            return;
        }
        wall.refresh(looks, eye.z(), shaper, vertices);
        wall.addTo(batches);
        if (wall.isClosed()) {
            occlusion.hide(left, right);
        }
        Quad translucent = wall.translucent();
        if (translucent != null) {
            sightings.translucentWall(translucent);
        }
        Line line = face.line();
        if (line != null) {
            sightings.line(line.slot());
        }
    }
}
