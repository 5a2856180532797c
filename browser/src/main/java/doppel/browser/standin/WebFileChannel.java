package doppel.browser.standin;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/** A file in memory, which needs no syncing and is mapped by copying it. */
public final class WebFileChannel implements WritableByteChannel {
    /** As the JDK's. */
    public static final class MapMode {
        public static final MapMode READ_ONLY = new MapMode();

        private MapMode() {}
    }

    final Path file;
    private final boolean temporary;

    private WebFileChannel(Path file, boolean temporary) {
        this.file = file;
        this.temporary = temporary;
    }

    public static WebFileChannel open(Path file, OpenOption... options) throws IOException {
        if (List.of(options).contains(StandardOpenOption.CREATE)
                || List.of(options).contains(StandardOpenOption.CREATE_NEW)) {
            file.toFile().createNewFile();
        }
        Files.newInputStream(file).close();
        return new WebFileChannel(file, List.of(options).contains(StandardOpenOption.DELETE_ON_CLOSE));
    }

    public long size() throws IOException {
        return Files.size(file);
    }

    /** It writes only at the end. */
    public long position() throws IOException {
        return size();
    }

    public long transferTo(long start, long count, WritableByteChannel target) throws IOException {
        long length = Math.min(count, size() - start);
        return length <= 0 ? 0 : target.write(map(MapMode.READ_ONLY, start, length));
    }

    public ByteBuffer map(MapMode mode, long start, long size) throws IOException {
        return ByteBuffer.wrap(Files.readAllBytes(file)).slice((int) start, (int) size);
    }

    @Override
    public int write(ByteBuffer bytes) throws IOException {
        byte[] copy = new byte[bytes.remaining()];
        bytes.get(copy);
        Files.write(file, copy, StandardOpenOption.APPEND);
        return copy.length;
    }

    @Override
    public boolean isOpen() {
        return Files.exists(file);
    }

    public WebFileLock tryLock() {
        return new WebFileLock();
    }

    public void force(boolean metadata) {}

    @Override
    public void close() throws IOException {
        if (temporary) {
            Files.delete(file);
        }
    }
}
