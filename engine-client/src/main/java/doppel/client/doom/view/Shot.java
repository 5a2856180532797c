package doppel.client.doom.view;

import doppel.client.doom.hud.HudView;
import doppel.client.doom.render.WorldRenderer;
import doppel.client.doom.scene.Camera;
import doppel.client.doom.scene.Figure;
import doppel.client.doom.scene.Scene;
import doppel.client.doom.scene.Viewer;
import doppel.common.doom.defs.Action;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import java.util.function.IntUnaryOperator;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** The picture being set up of one world. A director fills it in, and the renderer and the HUD read it. */
public final class Shot implements HudView {
    private static final int TAG_CLEARANCE = 6;

    private final Scene scene;
    private final WorldRenderer renderer;
    private final Camera camera = new Camera();
    private final Viewer viewer = new Viewer();
    private final IntUnaryOperator pings;
    private @Nullable Player watched;
    private @Nullable Player own;
    private int width = 1;
    private int height = 1;

    Shot(Scene scene, WorldRenderer renderer, IntUnaryOperator pings) {
        this.scene = scene;
        this.renderer = renderer;
        this.pings = pings;
    }

    @Override
    public Scene scene() {
        return scene;
    }

    public Viewer viewer() {
        return viewer;
    }

    /** Shows a player's weapon, tints and state as they are at a tic. */
    public void lookThrough(Player player, double tic) {
        watched = player;
        own = player;
        viewer.lookThrough(doom(), player, tic);
    }

    /** Says that those eyes are lent to a follower. */
    void showTo(Player follower) {
        own = follower;
    }

    @Override
    public @Nullable Player own() {
        return own != null && own.exists() ? own : null;
    }

    /** Shows the world as a bystander would see it. */
    public void detach() {
        watched = null;
        own = null;
        viewer.detach();
    }

    void draw(int width, int height, int barHeight) {
        this.width = width;
        this.height = height;
        renderer.draw(scene, camera, viewer, width, height, barHeight);
    }

    @Override
    public Camera camera() {
        return camera;
    }

    @Override
    public @Nullable Player watched() {
        return watched != null && watched.exists() ? watched : null;
    }

    @Override
    public boolean knowsInventory() {
        // Everyone has a fist, so no weapons at all means that the stream does not say.
        return watched != null && watched.weapons() != 0;
    }

    @Override
    public boolean isFiring() {
        int frame = viewer.weaponFrame();
        return frame != 0
                && doom().definitions().frame(frame).action() != Action.WEAPON_READY
                && (watched == null || watched.weaponDropAt(doom().tic()) == 0);
    }

    @Override
    public int ping(int seat) {
        return pings.applyAsInt(seat);
    }

    @Override
    public boolean locateHead(Thing thing, Vector2f place) {
        Figure figure = scene.figure(thing);
        double top = figure.z() + Fixed.toDouble(thing.height()) + TAG_CLEARANCE;
        boolean visible = renderer.project(figure.x(), figure.y(), top, place);
        place.div(width, height);
        return visible;
    }
}
