package doppel.client.platform.canvas;

import static doppel.client.platform.gl.Gl.*;

import doppel.client.platform.gl.DirectBuffer;
import doppel.client.platform.gl.DrawCalls;
import doppel.client.platform.gl.Shader;
import java.nio.ByteBuffer;

/** Gathers triangles, in pixels from the top left, and draws them in as few calls as it can. */
final class Batch implements AutoCloseable {
    private static final int VERTEX_BYTES = 20;
    private static final int MAX_VERTICES = 6 * 2048;

    private final Shader shader =
            new Shader(Shader.source(Batch.class, "canvas.vert"), Shader.source(Batch.class, "canvas.frag"));
    private final int targetSize = shader.uniform("targetSize");
    private final ByteBuffer vertices = DirectBuffer.allocate(MAX_VERTICES * VERTEX_BYTES);
    private final int vertexArray = GL.genVertexArrays();
    private final int buffer = GL.genBuffers();
    private final BitmapAtlas atlas = new BitmapAtlas();

    Batch() {
        GL.bindVertexArray(vertexArray);
        GL.bindBuffer(GL_ARRAY_BUFFER, buffer);
        GL.vertexAttribPointer(0, 4, GL_FLOAT, false, VERTEX_BYTES, 0);
        GL.vertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, true, VERTEX_BYTES, 4 * Float.BYTES);
        GL.enableVertexAttribArray(0);
        GL.enableVertexAttribArray(1);
    }

    void begin(int width, int height) {
        GL.viewport(0, 0, width, height);
        GL.disable(GL_DEPTH_TEST);
        GL.disable(GL_CULL_FACE);
        GL.disable(GL_SCISSOR_TEST);
        GL.enable(GL_BLEND);
        GL.blendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        shader.use();
        GL.uniform2f(targetSize, width, height);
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
        GL.bindVertexArray(vertexArray);
        GL.bindBuffer(GL_ARRAY_BUFFER, buffer);
        GL.bufferData(GL_ARRAY_BUFFER, vertices.flip(), GL_STREAM_DRAW);
        DrawCalls.triangles(vertices.limit() / VERTEX_BYTES);
        vertices.clear();
    }

    void end() {
        flush();
        GL.disable(GL_BLEND);
    }

    @Override
    public void close() {
        shader.close();
        atlas.close();
        GL.deleteVertexArrays(vertexArray);
        GL.deleteBuffers(buffer);
    }
}
