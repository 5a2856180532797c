package doppel.bench;

import static org.lwjgl.opengl.GL33C.*;

import doppel.bench.DsdaDoom.Footstep;
import doppel.client.doom.art.Art;
import doppel.client.doom.render.WorldRenderer;
import doppel.client.doom.scene.Camera;
import doppel.client.doom.scene.Viewer;
import doppel.client.platform.gl.Framebuffer;
import doppel.common.doom.content.Content;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import java.nio.ByteBuffer;
import java.util.List;
import org.lwjgl.BufferUtils;

/**
 * How fast a walk was drawn, a frame for each tic, with its simulation included.
 *
 * @param cpuMillis for each frame, on all threads
 * @param drift the furthest that our own player came from the camera's trace, in map units
 */
record TimedWalk(double framesPerSecond, double cpuMillis, double drift) {

    /** The camera follows the trace as far as that goes, and otherwise our own player. */
    static TimedWalk measure(
            Content content, ScriptedWalk walk, int frames, List<Footstep> trace, Framebuffer picture) {
        // Each frame is copied out, which costs about what showing it in a window does.
        ByteBuffer copy = BufferUtils.createByteBuffer(picture.width() * picture.height() * Integer.BYTES);
        Camera camera = new Camera();
        Viewer viewer = new Viewer();
        double drift = 0;
        picture.bind();
        try (WorldRenderer renderer = new WorldRenderer(new Art(content), content)) {
            // This loads the map's textures, as dsda-doom does before it starts its clock.
            renderer.draw(
                    walk.scene(),
                    aim(camera, walk, footstep(walk.body())),
                    viewer,
                    picture.width(),
                    picture.height(),
                    0);
            glFinish();
            long startNanos = System.nanoTime();
            double startCpu = Gauges.cpuSeconds();
            for (int frame = 0; frame < frames; frame++) {
                walk.step();
                Footstep own = footstep(walk.body());
                Footstep step = frame < trace.size() ? trace.get(frame) : own;
                drift = Math.max(
                        drift, Math.hypot((double) own.x() - step.x(), (double) own.y() - step.y()) / Fixed.ONE);
                viewer.lookThrough(
                        walk.scene().doom(), walk.player(), walk.scene().viewTic());
                renderer.draw(walk.scene(), aim(camera, walk, step), viewer, picture.width(), picture.height(), 0);
                glReadPixels(0, 0, picture.width(), picture.height(), GL_RGBA, GL_UNSIGNED_BYTE, copy);
            }
            double seconds = (System.nanoTime() - startNanos) / 1e9;
            return new TimedWalk(frames / seconds, (Gauges.cpuSeconds() - startCpu) * 1000 / frames, drift);
        }
    }

    private static Footstep footstep(Thing body) {
        return new Footstep(body.x(), body.y(), body.z(), body.angle());
    }

    private static Camera aim(Camera camera, ScriptedWalk walk, Footstep step) {
        double z = Fixed.toDouble((long) step.z() + walk.player().viewHeight());
        return camera.place(Fixed.toDouble(step.x()), Fixed.toDouble(step.y()), z)
                .look(Angles.toRadians(step.angle()), 0);
    }
}
