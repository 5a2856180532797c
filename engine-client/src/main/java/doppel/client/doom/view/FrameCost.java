package doppel.client.doom.view;

import doppel.client.doom.settings.Settings;
import doppel.client.platform.canvas.GlCanvas;
import doppel.client.platform.gl.DrawCalls;
import doppel.client.platform.gl.Framebuffer;
import doppel.client.playback.DemoPlayer;
import doppel.common.doom.content.Content;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.world.DoomSchema;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Times all that a frame takes but the drawing itself, in the same way on every platform. */
public final class FrameCost {
    /** The passes before the timed ones load the pictures, and let the compiler do its work. */
    private static final int WARM_PASSES = 3;

    private static final int TIMED_PASSES = 3;
    private static final int WIDTH = 320;
    private static final int HEIGHT = 180;

    private FrameCost() {}

    /** Plays a demo with a frame for each tic: the stream, the scene, the level's mesh, sprites and HUD. Needs a context. */
    public static double millisPerFrame(Path file, Content content) {
        DrawCalls.setSkipped(true);
        try (DemoPlayer demo = DemoPlayer.open(file, DoomSchema.SCHEMA);
                Framebuffer target = new Framebuffer(WIDTH, HEIGHT);
                GlCanvas canvas = new GlCanvas();
                GameView view = new GameView(setting -> content, Settings.defaults(), canvas)) {
            target.bind();
            view.watch(demo);
            long spentNanos = 0;
            for (int pass = -WARM_PASSES; pass < TIMED_PASSES; pass++) {
                demo.seek(demo.firstFrame());
                long start = System.nanoTime();
                for (int frame = demo.firstFrame(); frame < demo.lastFrame(); frame++) {
                    demo.playTo(frame + 1);
                    view.advance(TimeUnit.SECONDS.toNanos(frame) / Definitions.TICS_PER_SECOND);
                    view.draw(WIDTH, HEIGHT);
                }
                spentNanos += pass < 0 ? 0 : System.nanoTime() - start;
            }
            return spentNanos / 1e6 / TIMED_PASSES / (demo.lastFrame() - demo.firstFrame());
        } finally {
            DrawCalls.setSkipped(false);
        }
    }
}
