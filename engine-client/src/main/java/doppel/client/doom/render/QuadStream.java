package doppel.client.doom.render;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Quads that are made anew each frame. Opaque ones are drawn from near to far, and blended ones from far to near. */
final class QuadStream implements AutoCloseable {
    private final Tile blank;
    private final Vertices vertices = new Vertices(0);
    private final Batches batches = new Batches();
    private final List<Quad> pool = new ArrayList<>();
    /** A depth in the high half and a place in the pool in the low, so that sorting allocates nothing. */
    private long[] order = new long[256];

    private int count;

    QuadStream(Tile blank) {
        this.blank = blank;
    }

    /** A quad to be filled in. */
    Quad add(float depth) {
        if (count == pool.size()) {
            pool.add(new Quad(blank));
        }
        if (count == order.length) {
            order = Arrays.copyOf(order, 2 * count);
        }
        order[count] = (long) Float.floatToRawIntBits(Math.max(0, depth)) << Integer.SIZE | count;
        return pool.get(count++);
    }

    void draw(Programs programs) {
        Arrays.sort(order, 0, count);
        for (int rank = 0; rank < count; rank++) {
            Quad quad = pool.get((int) order[rank]);
            quad.writeTo(vertices);
            if (quad.paint.pass != Pass.BLENDED) {
                batches.add(quad.paint.pass, rank * Quad.VERTICES, Quad.VERTICES);
            }
        }
        for (int rank = count - 1; rank >= 0; rank--) {
            if (pool.get((int) order[rank]).paint.pass == Pass.BLENDED) {
                batches.add(Pass.BLENDED, rank * Quad.VERTICES, Quad.VERTICES);
            }
        }
        count = 0;
        vertices.replaceAll();
        batches.draw(vertices, programs);
    }

    @Override
    public void close() {
        vertices.close();
    }
}
