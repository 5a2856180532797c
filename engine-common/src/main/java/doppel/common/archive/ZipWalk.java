package doppel.common.archive;

import doppel.common.wire.Bytes;
import doppel.common.wire.MalformedException;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import net.lingala.zip4j.io.inputstream.ZipInputStream;
import net.lingala.zip4j.model.LocalFileHeader;
import org.jspecify.annotations.Nullable;

/** Reads a ZIP's entries in order, which needs no directory. */
final class ZipWalk implements Closeable {
    record Entry(String name, byte[] bytes) {}

    private final ZipInputStream zip;
    private final long size;
    private long walked;
    private long inflated;

    private ZipWalk(InputStream in, long size) {
        this.zip = new ZipInputStream(in);
        this.size = size;
    }

    static ZipWalk of(Path file) throws IOException {
        long size = Files.size(file);
        return new ZipWalk(new BufferedInputStream(Files.newInputStream(file)), size);
    }

    static ZipWalk of(byte[] bytes, int start) {
        return new ZipWalk(new ByteArrayInputStream(bytes, start, bytes.length - start), bytes.length);
    }

    /** The next entry, checked by its checksum, or null at the end. */
    @Nullable
    Entry next() {
        try {
            LocalFileHeader header = zip.getNextEntry();
            if (header == null) {
                return null;
            }
            ZipEntries.checkName(header.getFileName());
            byte[] bytes = Bytes.readAll(zip);
            walked += header.getCompressedSize();
            inflated += bytes.length;
            ZipEntries.checkInflation((double) inflated, size);
            ZipEntries.checkSum(bytes, header.getCrc());
            return new Entry(header.getFileName(), bytes);
        } catch (MalformedException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new MalformedException("an entry is cut short or broken");
        }
    }

    /** Roughly how much has been read, from 0 to 1. */
    double share() {
        return Math.min(1, (double) walked / size);
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
