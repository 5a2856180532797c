package doppel.client.platform.canvas;

import static org.lwjgl.opengl.GL33C.*;

import doppel.client.platform.gl.Shader;
import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;

/** Gathers triangles, in pixels from the top left, and draws them in as few calls as it can. */
final class Batch implements AutoCloseable {
    private static final int VERTEX_BYTES = 20;
    private static final int MAX_VERTICES = 6 * 2048;

    private final Shader shader =
            new Shader(Shader.source(Batch.class, "canvas.vert"), Shader.source(Batch.class, "canvas.frag"));
    private final int targetSize = shader.uniform("targetSize");
    private final ByteBuffer vertices = MemoryUtil.memAlloc(MAX_VERTICES * VERTEX_BYTES);
    private final int vertexArray = glGenVertexArrays();
    private final int buffer = glGenBuffers();
    private final BitmapAtlas atlas = new BitmapAtlas();

    Batch() {
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glVertexAttribPointer(0, 4, GL_FLOAT, false, VERTEX_BYTES, 0);
        glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, true, VERTEX_BYTES, 4L * Float.BYTES);
        glEnableVertexAttribArray(0);
        glEnableVertexAttribArray(1);
    }

    void begin(int width, int height) {
        glViewport(0, 0, width, height);
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_CULL_FACE);
        glDisable(GL_SCISSOR_TEST);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        shader.use();
        glUniform2f(targetSize, width, height);
    }

    /** Makes room for two triangles, and sees that the bitmap is in the atlas. */
    void prepare(Bitmap bitmap) {
        if (vertices.remaining() < 6 * VERTEX_BYTES) {
            flush();
        }
        if (!atlas.holds(bitmap) && !atlas.add(bitmap)) {
            flush();
            atlas.clear();
            atlas.add(bitmap);
        }
    }

    /** @param u with {@code v}, a place in the atlas in texels */
    void vertex(float x, float y, float u, float v, int colour) {
        vertices.putFloat(x).putFloat(y).putFloat(u).putFloat(v).putInt(Colours.premultiplied(colour));
    }

    void flush() {
        if (vertices.position() == 0) {
            return;
        }
        atlas.bind();
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glBufferData(GL_ARRAY_BUFFER, vertices.flip(), GL_STREAM_DRAW);
        glDrawArrays(GL_TRIANGLES, 0, vertices.limit() / VERTEX_BYTES);
        vertices.clear();
    }

    void end() {
        flush();
        glDisable(GL_BLEND);
    }

    @Override
    public void close() {
        shader.close();
        atlas.close();
        glDeleteVertexArrays(vertexArray);
        glDeleteBuffers(buffer);
        MemoryUtil.memFree(vertices);
    }
}
