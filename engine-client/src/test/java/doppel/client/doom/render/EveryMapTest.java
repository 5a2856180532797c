package doppel.client.doom.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.*;

import doppel.client.doom.art.Art;
import doppel.client.doom.scene.Camera;
import doppel.client.doom.scene.Scene;
import doppel.client.doom.scene.Stage;
import doppel.client.doom.scene.Viewer;
import doppel.client.platform.gl.Framebuffer;
import doppel.client.platform.gl.Image;
import doppel.client.platform.gl.OpenGl;
import doppel.common.Needs;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.map.MapData;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Sector;
import doppel.common.math.Fixed;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.BufferUtils;

/** Looks about from where a map's things stand. It takes every eighth map unless {@code doppel.sweep} is set. */
@ExtendWith(OpenGl.class)
class EveryMapTest {
    private static final int WIDTH = 160;
    private static final int HEIGHT = 120;
    private static final int VIEWS = 8;
    private static final int STRIDE = Boolean.getBoolean("doppel.sweep") ? 1 : 8;

    private final FloatBuffer depths = BufferUtils.createFloatBuffer(WIDTH * HEIGHT);

    @Test
    void theBuiltInMapsRenderWithoutHoles() {
        check(Content.builtin(), 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"freedoom1.wad", "freedoom2.wad", "freedm.wad"})
    void freedoomsMapsRenderWithoutHoles(String iwad) {
        check(Library.openExactly(Needs.iwad(iwad)), STRIDE);
    }

    private void check(Content content, int stride) {
        try (WorldRenderer renderer = new WorldRenderer(new Art(content), content);
                Framebuffer film = new Framebuffer(WIDTH, HEIGHT)) {
            film.bind();
            for (int index = 0; index < content.mapNames().size(); index += stride) {
                MapData map = content.map(content.mapNames().get(index));
                Stage stage = new Stage(map, content.mapInfo(map.name()).sky());
                long holes = 0;
                for (Camera camera : cameras(map, stage.doom.level())) {
                    renderer.draw(stage.scene, camera, new Viewer(), WIDTH, HEIGHT, 0);
                    holes += holes(film.read());
                }
                // Rounding where a triangle is clipped can lose a lone pixel.
                assertThat(holes).as(map.name()).isLessThan(3);
            }
            assertThat(glGetError()).isEqualTo(GL_NO_ERROR);
        }
    }

    private static List<Camera> cameras(MapData map, Level level) {
        Random random = new Random(1);
        List<Camera> cameras = new ArrayList<>();
        while (cameras.size() < VIEWS) {
            MapData.ThingData thing =
                    map.things().get(random.nextInt(map.things().size()));
            // Off the grid, so as never to stand exactly on a line.
            double x = Fixed.toDouble(thing.x()) + 0.3;
            double y = Fixed.toDouble(thing.y()) + 0.6;
            Sector sector = level.sector(level.geometry().sectorAt(Scene.toFixed(x), Scene.toFixed(y)));
            if (sector.ceilingAt(0) - sector.floorAt(0) >= 56) {
                cameras.add(new Camera()
                        .place(x, y, sector.floorAt(0) + 41)
                        .look(random.nextDouble(2 * Math.PI), random.nextDouble(-1, 1)));
            }
        }
        return cameras;
    }

    /** Pixels whose colour and depth are both as they were cleared. */
    private long holes(Image image) {
        glReadPixels(0, 0, WIDTH, HEIGHT, GL_DEPTH_COMPONENT, GL_FLOAT, depths);
        return IntStream.range(0, WIDTH * HEIGHT)
                .filter(at -> depths.get(at) == 1 && image.rgb(at % WIDTH, HEIGHT - 1 - at / WIDTH) == 0)
                .count();
    }
}
