package doppel.common.archive;

import doppel.common.Limits;
import doppel.common.text.PlainText;
import doppel.common.wire.MalformedException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import net.lingala.zip4j.io.outputstream.ZipOutputStream;
import net.lingala.zip4j.model.ZipParameters;

/** Writes ZIP entries, and holds the rules that every reader applies to them. */
final class ZipEntries {
    private static final Pattern LEAVES_FOLDER = Pattern.compile("^/|\\\\|:|(^|/)\\.\\.(/|$)");

    private ZipEntries() {}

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

    /** Doppel never unpacks an archive, but whoever is sent one may. */
    static void checkName(String name) {
        if (LEAVES_FOLDER.matcher(name).find()) {
            throw new MalformedException("the entry " + PlainText.line(name, 80) + " leads out of its folder");
        }
    }

    static void checkInflation(double inflatedBytes, long fileBytes) {
        if (inflatedBytes > Math.max(Limits.FREE_INFLATION_BYTES, (double) Limits.INFLATION_RATIO * fileBytes)) {
            throw new MalformedException("it inflates past the limit of " + Limits.INFLATION_RATIO + " times its size");
        }
    }

    static void checkSum(byte[] bytes, long expected) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        if (checksum.getValue() != expected) {
            throw new MalformedException("the checksum is wrong");
        }
    }
}
