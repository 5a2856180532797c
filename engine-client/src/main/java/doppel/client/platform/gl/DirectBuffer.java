package doppel.client.platform.gl;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Memory that OpenGL can read, for one upload after another. */
public final class DirectBuffer {
    private ByteBuffer bytes = allocate(4096);

    public static ByteBuffer allocate(int size) {
        return ByteBuffer.allocateDirect(size).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** An empty buffer with at least so much room, which lasts until the next call. */
    public ByteBuffer take(int size) {
        if (size > bytes.capacity()) {
            bytes = allocate(Math.max(size, 2 * bytes.capacity()));
        }
        return bytes.clear();
    }
}
