package doppel.client.platform.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.platform.gl.Framebuffer;
import doppel.client.platform.gl.Image;
import doppel.client.platform.gl.OpenGl;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(OpenGl.class)
class GlCanvasTest {
    private static Image draw(Consumer<Canvas> drawing) {
        try (Framebuffer target = new Framebuffer(640, 480);
                GlCanvas canvas = new GlCanvas()) {
            target.bind();
            canvas.begin(640, 480);
            canvas.fill(0, 0, 640, 480, Colours.BLACK);
            drawing.accept(canvas);
            canvas.end();
            return target.read();
        }
    }

    @Test
    void boxesBlendAndStayInsideTheClip() {
        Image image = draw(canvas -> {
            canvas.clip(10, 20, 30, 40);
            canvas.fill(0, 0, 640, 480, 0x80FF0000);
            canvas.unclip();
        });

        assertThat(List.of(image.rgb(10, 20), image.rgb(39, 59))).containsOnly(0x800000);
        assertThat(List.of(image.rgb(9, 20), image.rgb(10, 19), image.rgb(40, 59), image.rgb(39, 60)))
                .containsOnly(0);
    }

    @Test
    void bitmapsSurviveTheAtlasFillingUp() {
        Image image = draw(canvas -> {
            for (int index = 0; index < 9; index++) {
                int colour = Colours.BLACK | (index + 1) * 20;
                canvas.image(new Bitmap(1000, 1000, (x, y) -> colour), index * 10, 0, 10, 10, Colours.WHITE);
            }
        });

        assertThat(IntStream.range(0, 9).map(index -> image.rgb(index * 10 + 5, 5)))
                .containsExactly(20, 40, 60, 80, 100, 120, 140, 160, 180);
    }
}
