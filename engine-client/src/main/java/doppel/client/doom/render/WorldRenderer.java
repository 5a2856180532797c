package doppel.client.doom.render;

import static doppel.client.platform.gl.Gl.*;

import doppel.client.doom.art.Art;
import doppel.client.doom.scene.Camera;
import doppel.client.doom.scene.Scene;
import doppel.client.doom.scene.Viewer;
import doppel.client.platform.gl.Framebuffer;
import doppel.common.doom.content.Content;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Draws the view: the level, what is in it, and the weapon. It belongs to the thread that has the OpenGL context. */
public final class WorldRenderer implements AutoCloseable {
    private static final double SMALLEST_SCALE = 0.1;
    private static final double LARGEST_SCALE = 2;

    private final Art art;
    private final Content content;
    private final Programs programs = new Programs();
    private final Projection projection = new Projection();
    private final Shades shades;
    private @Nullable ScenePainter painter;
    private @Nullable Framebuffer scaled;
    private double renderScale = 1;

    public WorldRenderer(Art art, Content content) {
        this.art = art;
        this.content = content;
        shades = new Shades(art, content);
    }

    /** How many pixels are drawn along each side for each one shown: below 1 is faster, and above it smoother. */
    public void renderScale(double scale) {
        renderScale = Math.max(SMALLEST_SCALE, Math.min(LARGEST_SCALE, scale));
    }

    /** From 0, which is the palette as it is, to 1. */
    public void brightness(double share) {
        shades.setGamma(1 + share);
    }

    /**
     * Fills the bound framebuffer, which needs a depth buffer, but for the status bar's rows at its bottom. Afterwards
     * the viewport is the whole of it, and depth testing and blending are off.
     */
    public void draw(Scene scene, Camera camera, Viewer viewer, int width, int height, int statusBarHeight) {
        int viewHeight = height - statusBarHeight;
        if (width <= 0 || viewHeight <= 0) {
            return;
        }
        projection.aim(camera, width, height, statusBarHeight);
        if (renderScale == 1) {
            programs.setViewport(statusBarHeight, width, viewHeight);
            paint(scene, viewer);
        } else {
            int target = Framebuffer.bound();
            Framebuffer picture = scaledBuffer(scaled(width), scaled(viewHeight));
            picture.bind();
            programs.setViewport(0, picture.width(), picture.height());
            paint(scene, viewer);
            picture.copyTo(target, 0, statusBarHeight, width, viewHeight);
        }
        GL.viewport(0, 0, width, height);
    }

    /** Finds a point's pixel in the last picture, from its top left. False if it is outside; walls do not count. */
    public boolean project(double x, double y, double z, Vector2f pixel) {
        return projection.project(x, y, z, pixel);
    }

    @Override
    public void close() {
        if (painter != null) {
            painter.close();
        }
        if (scaled != null) {
            scaled.close();
        }
        shades.close();
        programs.close();
    }

    private void paint(Scene scene, Viewer viewer) {
        if (painter == null || !painter.paints(scene)) {
            ScenePainter next = new ScenePainter(scene, art, content, projection);
            if (painter != null) {
                painter.close();
            }
            painter = next;
        }
        GL.disable(GL_SCISSOR_TEST);
        GL.disable(GL_CULL_FACE);
        GL.enable(GL_DEPTH_TEST);
        GL.depthMask(true);
        GL.clearColor(0, 0, 0, 1);
        GL.clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        painter.paint(viewer, programs, shades);
        GL.disable(GL_DEPTH_TEST);
        GL.disable(GL_BLEND);
        GL.bindVertexArray(0);
        GL.activeTexture(GL_TEXTURE0);
    }

    private int scaled(int pixels) {
        return (int) Math.max(1, Math.round(pixels * renderScale));
    }

    private Framebuffer scaledBuffer(int width, int height) {
        if (scaled == null || scaled.width() != width || scaled.height() != height) {
            Framebuffer next = new Framebuffer(width, height);
            if (scaled != null) {
                scaled.close();
            }
            scaled = next;
        }
        return scaled;
    }
}
