package doppel.client.doom.render;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.platform.gl.Framebuffer;
import doppel.client.platform.gl.Image;
import doppel.common.doom.defs.Types;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Plane;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Side;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViewTest extends RenderRig {
    /** The far wall is 256 ahead, 128 wide and from 41 below the eye to 87 above. */
    @BeforeEach
    void buildRoom() {
        build(new TestMap().width(128).room(320));
        stage.line(3).front().setTexture(Side.Part.MIDDLE, "ONE");
    }

    @ParameterizedTest
    @CsvSource({"640,480,90,160,192", "1280,720,90,240,288", "480,800,90,120,144", "640,480,53.13,320,384"})
    void theLargestFourByThreePictureSetsTheScale(
            int width, int height, double degrees, int wallWidth, int wallHeight) {
        camera.fieldOfView(degrees);
        if (degrees < 90) {
            camera.place(64, 0, 64);
        }
        Image image = photograph(width, height, 0);

        assertThat(IntStream.range(0, width).filter(x -> isFarWall(image, x, height / 2)))
                .hasSize(wallWidth);
        assertThat(IntStream.range(0, height).filter(y -> isFarWall(image, width / 2, y)))
                .hasSize(wallHeight);
    }

    @Test
    void aStatusBarRaisesTheHorizonAndKeepsTheScale() {
        camera.place(64, 0, 64);
        Image image = photograph(640, 480, 80);

        assertThat(IntStream.range(0, 480).filter(y -> isFarWall(image, 320, y)))
                .hasSize(192)
                .startsWith(200 - 96);
    }

    @Test
    void aLowerRenderScaleFillsTheSameWindowWithLargerPixels() {
        renderer.renderScale(0.25);
        Image image = photograph();

        assertThat(holes()).isZero();
        assertThat(IntStream.range(0, WIDTH).filter(x -> isFarWall(image, x, HEIGHT / 2)))
                .hasSize(160);
        assertThat(IntStream.range(0, WIDTH * HEIGHT))
                .allMatch(at -> image.rgb(at % WIDTH, at / WIDTH) == image.rgb(at % WIDTH & ~3, at / WIDTH & ~3));
    }

    @Test
    void aPointIsProjectedWhereItIsDrawnWhenLookingUp() {
        camera.look(0.2, 0.4);
        Image image = photograph();
        Vector2f corner = new Vector2f();

        assertThat(renderer.project(320, 61, 125, corner)).isTrue();
        assertThat(isFarWall(image, (int) corner.x, (int) corner.y)).isTrue();
        assertThat(isFarWall(image, (int) corner.x, (int) corner.y - 8)).isFalse();
        assertThat(isFarWall(image, (int) corner.x - 8, (int) corner.y)).isFalse();
        assertThat(renderer.project(0, 0, 41, corner)).isFalse();
    }

    @Test
    void lookingStraightDownShowsWhatIsBehindToo() {
        camera.place(20, 0, 100).look(0, -Math.PI / 2).fieldOfView(140);

        assertThat(holes()).isZero();
    }

    @Test
    void framesAllocateNothingWhileThingsMove() {
        Thing ball = stage.spawn(Types.IMP_FIREBALL, 300, 0, 40);
        ball.setMomentum(-Fixed.ONE / 4, 0, 0);
        ball.glide(0);
        stage.sector(0).move(Plane.CEILING, Fixed.of(128), Fixed.ONE, 0, Fixed.of(1000));
        Player player = stage.player(64, 0);
        stage.deliver(0);
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] allocated = new long[200];
        try (Framebuffer film = new Framebuffer(64, 48)) {
            film.bind();
            for (int frame = 0; frame < allocated.length; frame++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                stage.show(frame);
                renderer.draw(stage.scene, camera, viewer.lookThrough(stage.doom, player, frame), 64, 48, 0);
                allocated[frame] = threads.getCurrentThreadAllocatedBytes() - before;
            }
        }

        // The first frames load pictures, and the JVM links classes in a few more.
        Arrays.sort(allocated);
        assertThat(allocated[allocated.length * 9 / 10]).isZero();
    }

    private static boolean isFarWall(Image image, int x, int y) {
        return new Spot(image.rgb(x, y)).paint() == 1;
    }

    @Test
    void fullBrightnessTakesTheSquareRootOfEachChannel() {
        photograph();
        int plain = pixel(10, 10).rgb();
        renderer.brightness(1);
        photograph();
        int lifted = pixel(10, 10).rgb();
        assertThat(lifted).isNotEqualTo(plain);
        IntStream.of(0, 8, 16)
                .forEach(shift -> assertThat(lifted >> shift & 0xff)
                        .isEqualTo(Math.round(Math.sqrt(255.0 * (plain >> shift & 0xff)))));
    }
}
