package doppel.server.tv;

import doppel.common.DoppelException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A temporary file of a fixed size, in which the newest bytes replace the oldest. It goes with the process. */
final class RingFile {
    /** @param start counts all that was ever written */
    record Extent(long start, int length) {}

    private final long capacity;
    private final FileChannel file;
    private volatile long written;

    RingFile(long capacity) {
        this.capacity = capacity;
        try {
            file = FileChannel.open(
                    Files.createTempFile("doppel", ".history"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw DoppelException.ofFile(
                    "cannot keep a history for rewinding in", Path.of(System.getProperty("java.io.tmpdir")), e);
        }
    }

    Extent append(byte[] bytes) throws IOException {
        Extent extent = new Extent(written, bytes.length);
        written = extent.start() + bytes.length;
        for (int done = 0; done < bytes.length; ) {
            done += file.write(part(bytes, extent, done), (extent.start() + done) % capacity);
        }
        return extent;
    }

    byte[] read(@Nullable Extent extent) throws IOException {
        if (extent == null || !holds(extent)) {
            throw new EOFException();
        }
        byte[] bytes = new byte[extent.length()];
        for (int done = 0; done < bytes.length; ) {
            int read = file.read(part(bytes, extent, done), (extent.start() + done) % capacity);
            if (read < 0) {
                throw new EOFException();
            }
            done += read;
        }
        return bytes;
    }

    /** What is left, as far as the file's end. */
    private ByteBuffer part(byte[] bytes, Extent extent, int done) {
        return ByteBuffer.wrap(bytes, done, (int)
                Math.min(bytes.length - done, capacity - (extent.start() + done) % capacity));
    }

    /** Any thread may ask. */
    boolean holds(Extent extent) {
        return written - extent.start() <= capacity;
    }

    boolean isInOlderHalf(Extent extent) {
        return written - extent.start() > capacity / 2;
    }

    void close() {
        IOUtils.closeQuietly(file);
    }
}
