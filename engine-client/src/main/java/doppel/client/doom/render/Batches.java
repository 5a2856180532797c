package doppel.client.doom.render;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.IntBuffer;
import java.util.Arrays;
import org.lwjgl.BufferUtils;

/** The triangles that one frame takes from a vertex buffer, a list for each pass. */
final class Batches {
    private static final Pass[] PASSES = Pass.values();

    private final IntBuffer[] indexes = new IntBuffer[PASSES.length];

    Batches() {
        Arrays.setAll(indexes, pass -> BufferUtils.createIntBuffer(4096));
    }

    /** Adds a convex polygon. */
    void add(Pass pass, int firstVertex, int corners) {
        IntBuffer list = indexes[pass.ordinal()];
        if (list.remaining() < 3 * corners) {
            list = BufferUtils.createIntBuffer(2 * list.capacity() + 3 * corners)
                    .put(list.flip());
            indexes[pass.ordinal()] = list;
        }
        for (int corner = 2; corner < corners; corner++) {
            list.put(firstVertex).put(firstVertex + corner - 1).put(firstVertex + corner);
        }
    }

    /** Draws the lists and empties them. */
    void draw(Vertices vertices, Programs programs) {
        vertices.bind();
        for (Pass pass : PASSES) {
            IntBuffer list = indexes[pass.ordinal()].flip();
            if (list.hasRemaining()) {
                programs.use(pass);
                glBufferData(GL_ELEMENT_ARRAY_BUFFER, list, GL_STREAM_DRAW);
                glDrawElements(GL_TRIANGLES, list.remaining(), GL_UNSIGNED_INT, 0);
            }
            list.clear();
        }
    }
}
