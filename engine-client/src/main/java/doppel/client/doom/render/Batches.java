package doppel.client.doom.render;

import static doppel.client.platform.gl.Gl.*;

import doppel.client.platform.gl.DirectBuffer;
import doppel.client.platform.gl.DrawCalls;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** The triangles that one frame takes from a vertex buffer, a list for each pass. */
final class Batches {
    private static final Pass[] PASSES = Pass.values();
    private static final int TRIANGLE_BYTES = 3 * Integer.BYTES;

    private final ByteBuffer[] indexes = new ByteBuffer[PASSES.length];

    Batches() {
        Arrays.setAll(indexes, pass -> DirectBuffer.allocate(1 << 14));
    }

    /** Adds a convex polygon. */
    void add(Pass pass, int firstVertex, int corners) {
        ByteBuffer list = indexes[pass.ordinal()];
        if (list.remaining() < TRIANGLE_BYTES * corners) {
            list = DirectBuffer.allocate(2 * list.capacity() + TRIANGLE_BYTES * corners)
                    .put(list.flip());
            indexes[pass.ordinal()] = list;
        }
        for (int corner = 2; corner < corners; corner++) {
            list.putInt(firstVertex).putInt(firstVertex + corner - 1).putInt(firstVertex + corner);
        }
    }

    /** Draws the lists and empties them. */
    void draw(Vertices vertices, Programs programs) {
        vertices.bind();
        for (Pass pass : PASSES) {
            ByteBuffer list = indexes[pass.ordinal()].flip();
            if (list.hasRemaining()) {
                programs.use(pass);
                GL.bufferData(GL_ELEMENT_ARRAY_BUFFER, list, GL_STREAM_DRAW);
                DrawCalls.indexedTriangles(list.remaining() / Integer.BYTES);
            }
            list.clear();
        }
    }
}
