package doppel.client.doom.render;

import static doppel.client.platform.gl.Gl.*;

import doppel.client.platform.gl.DirectBuffer;
import java.nio.ByteBuffer;

/** A vertex buffer in the one format that every pass reads, and the vertices on their way into it. */
final class Vertices implements AutoCloseable {
    private static final int STRIDE = 36;
    /** The distance within which light gains a colormap row; at half of it, two rows, and so on. As dsda-doom shows it. */
    private static final short LEVEL_LIGHT_REACH = 1200;

    private static final short UPRIGHT_LIGHT_REACH = 1536;

    private final int array = GL.genVertexArrays();
    private final int buffer = GL.genBuffers();
    private final int indexBuffer = GL.genBuffers();
    private ByteBuffer pending = DirectBuffer.allocate(256 * STRIDE);

    Vertices(int capacity) {
        GL.bindVertexArray(array);
        GL.bindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer);
        GL.bindBuffer(GL_ARRAY_BUFFER, buffer);
        GL.bufferData(GL_ARRAY_BUFFER, capacity * STRIDE, GL_DYNAMIC_DRAW);
        attribute(0, 3, GL_FLOAT, 0);
        attribute(1, 2, GL_FLOAT, 12);
        attribute(2, 4, GL_UNSIGNED_SHORT, 20);
        attribute(3, 2, GL_SHORT, 28);
        attribute(4, 1, GL_FLOAT, 32);
        GL.bindVertexArray(0);
    }

    void add(float x, float y, float z, float column, float row, SurfacePaint paint) {
        if (!pending.hasRemaining()) {
            pending = DirectBuffer.allocate(2 * pending.capacity()).put(pending.flip());
        }
        Tile tile = paint.tile;
        pending.putFloat(x).putFloat(y).putFloat(z).putFloat(column).putFloat(row);
        pending.putShort((short) tile.x()).putShort((short) tile.y());
        pending.putShort((short) tile.width()).putShort((short) tile.height());
        pending.putShort((short) paint.lightStep).putShort(paint.level ? LEVEL_LIGHT_REACH : UPRIGHT_LIGHT_REACH);
        pending.putFloat(paint.extra);
    }

    /** Writes what was added over part of the buffer. */
    void storeAt(int firstVertex) {
        if (pending.position() > 0) {
            GL.bindBuffer(GL_ARRAY_BUFFER, buffer);
            GL.bufferSubData(GL_ARRAY_BUFFER, firstVertex * STRIDE, pending.flip());
            pending.clear();
        }
    }

    /** Makes what was added the whole buffer. */
    void replaceAll() {
        GL.bindBuffer(GL_ARRAY_BUFFER, buffer);
        GL.bufferData(GL_ARRAY_BUFFER, pending.flip(), GL_STREAM_DRAW);
        pending.clear();
    }

    void bind() {
        GL.bindVertexArray(array);
    }

    @Override
    public void close() {
        GL.deleteVertexArrays(array);
        GL.deleteBuffers(buffer);
        GL.deleteBuffers(indexBuffer);
    }

    private static void attribute(int location, int components, int type, int offset) {
        GL.enableVertexAttribArray(location);
        GL.vertexAttribPointer(location, components, type, false, STRIDE, offset);
    }
}
