package doppel.common.archive;

import doppel.common.wire.Bytes;
import doppel.common.wire.MalformedException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.zip.CRC32;
import net.lingala.zip4j.io.inputstream.ZipInputStream;
import net.lingala.zip4j.io.outputstream.ZipOutputStream;
import net.lingala.zip4j.model.LocalFileHeader;
import net.lingala.zip4j.model.ZipParameters;
import org.jspecify.annotations.Nullable;

/** Writes and reads ZIP entries in order, which needs no directory. */
final class ZipEntries {
    record Entry(String name, byte[] bytes) {}

    private ZipEntries() {}

    static void write(ZipOutputStream zip, String name, byte[] bytes) throws IOException {
        ZipParameters parameters = new ZipParameters();
        parameters.setFileNameInZip(name);
        zip.putNextEntry(parameters);
        zip.write(bytes);
        zip.closeEntry();
    }

    static byte[] zip(Map<String, byte[]> entries) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                write(zip, entry.getKey(), entry.getValue());
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    /** The next entry, checked by its checksum, or null at the end. */
    static @Nullable Entry next(ZipInputStream zip) {
        try {
            LocalFileHeader header = zip.getNextEntry();
            if (header == null) {
                return null;
            }
            byte[] bytes = Bytes.readAll(zip);
            CRC32 checksum = new CRC32();
            checksum.update(bytes);
            if (checksum.getValue() != header.getCrc()) {
                throw new IOException("wrong checksum");
            }
            return new Entry(header.getFileName(), bytes);
        } catch (MalformedException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new MalformedException("an entry is cut short or broken");
        }
    }
}
