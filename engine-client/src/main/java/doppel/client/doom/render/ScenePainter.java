package doppel.client.doom.render;

import doppel.client.doom.art.Art;
import doppel.client.doom.scene.Camera;
import doppel.client.doom.scene.Scene;
import doppel.client.doom.scene.Viewer;
import doppel.common.doom.content.Content;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Side;

/** Holds what drawing one scene takes, and draws its frames. */
final class ScenePainter implements LevelMesh.Sightings, AutoCloseable {
    private static final Camera ORIGIN = new Camera();

    private final Scene scene;
    private final Level level;
    private final Projection projection;
    private final Textures textures;
    private final Looks looks;
    private final LevelMesh mesh;
    private final Sprites sprites;
    private final QuadStream quads;
    private final QuadStream weapon;
    private int hiddenBody;

    ScenePainter(Scene scene, Art art, Content content, Projection projection) {
        this.scene = scene;
        this.projection = projection;
        level = scene.doom().level();
        textures = new Textures(art, content, scene.doom());
        looks = new Looks(level, textures);
        mesh = new LevelMesh(level, looks, textures.blank(), projection, this);
        sprites = new Sprites(scene, textures, looks, projection);
        quads = new QuadStream(textures.blank());
        weapon = new QuadStream(textures.blank());
    }

    boolean paints(Scene other) {
        return scene.equals(other);
    }

    void paint(Viewer viewer, Programs programs, Shades shades) {
        Camera eye = projection.eye();
        Sector sector = level.sector(level.geometry().sectorAt(Scene.toFixed(eye.x()), Scene.toFixed(eye.y())));
        HeightLayer layer = HeightLayer.at(level, sector, eye.z(), scene.planeTic());
        int extraLight = viewer.extraLight(scene.doom().definitions());
        int tic = (int) scene.viewTic();
        hiddenBody = viewer.body();
        looks.beginFrame(scene.planeTic(), layer, scene.doom().match().label(Match.Label.SKY));
        mesh.collect();
        sprites.addWeapon(viewer, sector.slot(), weapon);

        shades.bind(viewer.tint(), viewer.fixedRow(), colormapName(sector, layer));
        textures.bind();
        programs.setView(projection.world(), eye, extraLight, tic);
        mesh.draw(programs);
        quads.draw(programs);
        programs.setView(projection.screen(), ORIGIN, extraLight, tic);
        weapon.draw(programs);
    }

    @Override
    public void sector(int slot) {
        sprites.addSector(slot, hiddenBody, quads);
    }

    @Override
    public void line(int slot) {
        scene.markSeen(slot);
    }

    @Override
    public void translucentWall(Quad quad) {
        quads.add(projection.ahead((quad.leftX + quad.rightX) / 2, (quad.leftY + quad.rightY) / 2))
                .copy(quad);
    }

    @Override
    public void close() {
        weapon.close();
        quads.close();
        mesh.close();
        textures.close();
    }

    private String colormapName(Sector sector, HeightLayer layer) {
        if (!level.lines().has(sector.heightLine())) {
            return "";
        }
        Side side = level.line(sector.heightLine()).front();
        return switch (layer) {
            case BELOW -> side.lower();
            case BETWEEN -> side.middle();
            case ABOVE -> side.upper();
        };
    }
}
