package doppel.common.archive;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import net.lingala.zip4j.io.outputstream.ZipOutputStream;
import net.lingala.zip4j.model.ZipParameters;

/** Writes the entries of saves and demos. */
final class ZipWriter {
    private ZipWriter() {}

    static void write(ZipOutputStream zip, String name, byte[] bytes) throws IOException {
        ZipParameters parameters = new ZipParameters();
        parameters.setFileNameInZip(name);
        zip.putNextEntry(parameters);
        zip.write(bytes);
        zip.closeEntry();
    }

    /** One entry with no directory after it. It gets a ZIP stream of its own, as a stream remembers all its entries. */
    static void writeLoose(OutputStream out, String name, byte[] bytes) throws IOException {
        ByteArrayOutputStream entry = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(entry)) {
            write(zip, name, bytes);
            entry.writeTo(out);
        }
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
}
