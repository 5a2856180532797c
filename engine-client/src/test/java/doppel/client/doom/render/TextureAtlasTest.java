package doppel.client.doom.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.*;

import doppel.client.doom.art.Art;
import doppel.client.platform.gl.OpenGl;
import doppel.common.doom.content.Content;
import java.io.IOException;
import java.nio.ShortBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.BufferUtils;

@ExtendWith(OpenGl.class)
class TextureAtlasTest {
    @Test
    void growingKeepsEveryPictureInItsPlace(@TempDir Path folder) throws IOException {
        Content content = TestCard.write(folder);
        try (TextureAtlas atlas = new TextureAtlas(new Art(content).palette())) {
            // Each Art makes its own copy, of 1,024 by 128.
            List<Tile> tiles = Stream.generate(() -> atlas.tile(new Art(content).texture("COMPASS")))
                    .limit(40)
                    .toList();
            atlas.bind(0);
            int width = glGetTexLevelParameteri(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH);
            int height = glGetTexLevelParameteri(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT);
            ShortBuffer texels = BufferUtils.createShortBuffer(width * height);
            glGetTexImage(GL_TEXTURE_2D, 0, GL_RED_INTEGER, GL_UNSIGNED_SHORT, texels);

            assertThat(height).isGreaterThan(1024);
            assertThat(tiles.stream().map(tile -> tile.y() * width + tile.x())).doesNotHaveDuplicates();
            assertThat(tiles)
                    .allMatch(tile -> texels.get((tile.y() + 127) * width + tile.x() + 1023)
                            == tile.picture().index(1023, 127));
        }
    }
}
