package doppel.client.doom.render;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.doom.art.Art;
import doppel.client.doom.scene.Camera;
import doppel.client.doom.scene.Stage;
import doppel.client.doom.scene.Viewer;
import doppel.client.platform.gl.Framebuffer;
import doppel.client.platform.gl.Image;
import doppel.client.platform.gl.OpenGl;
import doppel.common.doom.content.Content;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Side;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The base of tests that photograph small maps in the {@link TestCard}'s art. The eye starts at (64, 0, 41), facing east. */
@ExtendWith(OpenGl.class)
abstract class RenderRig {
    static final int WIDTH = 640;
    static final int HEIGHT = 480;

    final Camera camera = new Camera().place(64, 0, 41);
    final Viewer viewer = new Viewer();
    WorldRenderer renderer;
    Stage stage;

    /** What one pixel shows. */
    record Spot(int rgb) {
        int paint() {
            return (rgb >> 16) / 32;
        }

        int row() {
            return (rgb >> 8 & 0xff) / 8;
        }

        int palette() {
            return (rgb & 0xff) - TestCard.BLUE_OF_FIRST_PALETTE;
        }
    }

    @BeforeEach
    void openRenderer(@TempDir Path folder) throws IOException {
        Content content = TestCard.write(folder);
        renderer = new WorldRenderer(new Art(content), content);
    }

    @AfterEach
    void closeRenderer() {
        renderer.close();
    }

    void build(TestMap map) {
        build(map.build());
    }

    void build(MapData map) {
        stage = new Stage(map, "SKY1");
    }

    Image photograph() {
        return photograph(WIDTH, HEIGHT, 0);
    }

    Image photograph(int width, int height, int statusBar) {
        stage.deliver(stage.doom.tic());
        try (Framebuffer film = new Framebuffer(width, height)) {
            film.bind();
            renderer.draw(stage.scene, camera, viewer, width, height, statusBar);
            return film.read();
        }
    }

    /** What shows where Doom would put a point: 90 degrees across, and a fifth taller. The eye must face east. */
    Spot at(double x, double y, double z) {
        double scale = WIDTH / 2.0 / (x - camera.x());
        return pixel(
                (int) (WIDTH / 2.0 - (y - camera.y()) * scale), (int) (HEIGHT / 2.0 - (z - camera.z()) * scale * 1.2));
    }

    int paintAt(double x, double y, double z) {
        Spot spot = at(x, y, z);
        assertThat(spot.rgb()).as("something is drawn").isNotZero();
        return spot.paint();
    }

    Spot pixel(int column, int row) {
        return new Spot(photograph().rgb(column, row));
    }

    /** How many pixels nothing was drawn on. */
    long holes() {
        Image image = photograph();
        return IntStream.range(0, WIDTH * HEIGHT)
                .filter(at -> image.rgb(at % WIDTH, at / WIDTH) == 0)
                .count();
    }

    Side entrance(int room) {
        return stage.line(TestMap.entranceOf(room)).front();
    }

    /** The map with the flags of one line replaced. */
    static MapData flagged(MapData map, int line, int flags) {
        MapData.LineData old = map.lines().get(line);
        map.lines()
                .set(
                        line,
                        new MapData.LineData(
                                old.from(), old.to(), flags, old.special(), old.tag(), old.front(), old.back()));
        return map;
    }
}
