package doppel.client.platform.gl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.opengl.GL33C.*;

import doppel.common.DoppelException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(OpenGl.class)
class FramebufferTest {
    @Test
    void aPictureComesBackTheRightWayUpThroughBothEncoders() {
        try (Framebuffer target = new Framebuffer(32, 32)) {
            target.bind();
            glClearColor(1, 0, 0, 0);
            glClear(GL_COLOR_BUFFER_BIT);
            glEnable(GL_SCISSOR_TEST);
            glScissor(0, 0, 32, 16);
            glClearColor(0, 0, 1, 0);
            glClear(GL_COLOR_BUFFER_BIT);
            glDisable(GL_SCISSOR_TEST);

            Image png = Image.decode(target.read().png()).orElseThrow();
            Image jpeg = Image.decode(target.read().jpeg()).orElseThrow();

            assertThat(png.rgb(0, 0)).isEqualTo(0xff0000);
            assertThat(png.rgb(0, 31)).isEqualTo(0x0000ff);
            assertThat(jpeg.rgb(0, 0) >> 16).isGreaterThan(240);
        }
    }

    @Test
    void anImpossibleSizeIsRefusedByName() {
        assertThatThrownBy(() -> new Framebuffer(1_000_000, 1))
                .isInstanceOf(DoppelException.class)
                .hasMessageContaining("1000000x1");
    }

    @Test
    void damagedPicturesDecodeToNothing() {
        assertThat(Image.decode("<html>".getBytes(UTF_8))).isEmpty();
        assertThat(Image.decode(new byte[0])).isEmpty();
    }
}
