package doppel.common.zip;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.text.PlainText;
import doppel.common.wire.Bytes;
import doppel.common.wire.MalformedException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * A ZIP whose entries are held to their stated sizes and checksums. It uses the JDK's reader, which keeps the file open:
 * Zip4j's opens it again for each entry, and so mixes two files if one is replaced. Any thread may read.
 */
public final class ZipReader implements Closeable {
    private static final Pattern LEAVES_FOLDER = Pattern.compile("^/|^[A-Za-z]:|(^|/)\\.\\.(/|$)");

    private final ZipFile zip;

    /** @param names the encoding of names that do not say that they are UTF-8 */
    public ZipReader(Path file, Charset names) throws IOException {
        zip = new ZipFile(file.toFile(), names);
    }

    /**
     * An entry's name as plain text with forward slashes.
     *
     * @throws DoppelException if whoever unpacks the archive would write outside their folder
     */
    public static String safePath(String name) {
        String path = PlainText.line(name).replace('\\', '/');
        if (LEAVES_FOLDER.matcher(path).find()) {
            throw leadsOut(path);
        }
        return path;
    }

    /** A save or a demo is only ever written by Doppel, so it may have no backslash or colon either. */
    public static String ownName(String name) {
        safePath(name);
        if (name.contains("\\") || name.contains(":")) {
            throw leadsOut(name);
        }
        return name;
    }

    private static MalformedException leadsOut(String name) {
        return new MalformedException("the entry " + PlainText.line(name, 80) + " leads out of its folder");
    }

    /** @throws DoppelException if the data is packed tighter than anything but filler can be */
    public static void checkInflation(double bytes, long packedBytes) {
        if (bytes > Math.max(Limits.FREE_INFLATION_BYTES, (double) Limits.INFLATION_RATIO * packedBytes)) {
            throw new MalformedException("it inflates past the limit of " + Limits.INFLATION_RATIO + " times its size");
        }
    }

    /** The number of entries, known without listing them. */
    public int size() {
        return zip.size();
    }

    /** The directory, with names and sizes as the file states them. */
    public List<? extends ZipEntry> entries() throws ZipException {
        try {
            return Collections.list(zip.entries());
        } catch (IllegalArgumentException badName) {
            throw new ZipException("an entry's name is broken");
        }
    }

    /** @throws DoppelException if the entry is not as stated, or is too large for the heap */
    public byte[] read(ZipEntry entry) throws IOException {
        return checked(entry, Bytes::readAll);
    }

    /** @throws DoppelException if the entry is not as stated */
    public void copy(ZipEntry entry, OutputStream out) throws IOException {
        checked(entry, in -> in.transferTo(out));
    }

    private <T> T checked(ZipEntry entry, IOFunction<InputStream, T> reader) throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32());
                BoundedInputStream stated = BoundedInputStream.builder()
                        .setInputStream(in)
                        .setMaxCount(Math.max(0, entry.getSize()))
                        .get()) {
            T result = reader.apply(stated);
            if (in.read() >= 0) {
                throw new MalformedException("it inflates past its stated size");
            }
            if (stated.getCount() != entry.getSize() || in.getChecksum().getValue() != entry.getCrc()) {
                throw new MalformedException("the size or the checksum is wrong");
            }
            return result;
        }
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
