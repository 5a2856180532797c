package doppel.common.zip;

import doppel.common.wire.Bytes;
import doppel.common.wire.MalformedException;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import net.lingala.zip4j.io.inputstream.ZipInputStream;
import net.lingala.zip4j.model.LocalFileHeader;
import org.jspecify.annotations.Nullable;

/** Goes through a ZIP that has no directory yet, by the rules of {@link ZipReader}. */
public final class ZipWalk implements Closeable {
    public record Entry(String name, byte[] bytes) {}

    private final ZipInputStream zip;
    private final long size;
    private long walked;
    private long inflated;

    private ZipWalk(InputStream in, long size) {
        this.zip = new ZipInputStream(in);
        this.size = size;
    }

    public static ZipWalk of(Path file) throws IOException {
        long size = Files.size(file);
        return new ZipWalk(new BufferedInputStream(Files.newInputStream(file)), size);
    }

    public static ZipWalk of(byte[] bytes, int start) {
        return new ZipWalk(new ByteArrayInputStream(bytes, start, bytes.length - start), bytes.length);
    }

    /** The first entry's name, with nothing inflated; empty if the file is no ZIP or cannot be read. */
    public static String firstName(Path file) {
        try (ZipWalk walk = of(file)) {
            LocalFileHeader first = walk.zip.getNextEntry();
            return first == null ? "" : first.getFileName();
        } catch (IOException | RuntimeException unreadable) {
            return "";
        }
    }

    /** The next entry, checked by its checksum, or null at the end. */
    public @Nullable Entry next() {
        try {
            LocalFileHeader header = zip.getNextEntry();
            if (header == null) {
                return null;
            }
            String name = ZipReader.ownName(header.getFileName());
            CRC32 checksum = new CRC32();
            byte[] bytes = Bytes.readAll(new CheckedInputStream(zip, checksum));
            walked += header.getCompressedSize();
            inflated += bytes.length;
            ZipReader.checkInflation((double) inflated, size);
            if (checksum.getValue() != header.getCrc()) {
                throw new MalformedException("the checksum is wrong");
            }
            return new Entry(name, bytes);
        } catch (MalformedException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new MalformedException("an entry is cut short or broken");
        }
    }

    /** Roughly how much has been read, from 0 to 1. */
    public double share() {
        return Math.min(1, (double) walked / size);
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
