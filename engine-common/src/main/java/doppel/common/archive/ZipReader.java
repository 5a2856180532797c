package doppel.common.archive;

import doppel.common.DoppelException;
import doppel.common.PlainText;
import doppel.common.wire.Bytes;
import doppel.common.wire.MalformedException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.zip.CRC32;
import net.lingala.zip4j.ZipFile;
import net.lingala.zip4j.model.FileHeader;

/** Random access to a whole ZIP, where every entry read is checked against the directory's checksum. */
final class ZipReader implements AutoCloseable {
    private final Path file;
    private final ZipFile zip;
    private final Map<String, FileHeader> entries = new LinkedHashMap<>();

    private ZipReader(Path file) throws IOException {
        this.file = file;
        this.zip = new ZipFile(file.toFile());
        for (FileHeader header : zip.getFileHeaders()) {
            if (entries.put(header.getFileName(), header) != null) {
                throw new IOException("two entries have one name");
            }
        }
    }

    static ZipReader open(Path file) {
        requireZip(file);
        try {
            return new ZipReader(file);
        } catch (IOException | RuntimeException e) {
            throw new DoppelException(file + " is damaged: it is cut short, or its ZIP directory is broken", e);
        }
    }

    /** Whether the file has its directory, which a recording gets only when it ends. */
    static boolean isWhole(Path file) {
        requireZip(file);
        try (ZipReader zip = new ZipReader(file)) {
            return !zip.entries.isEmpty();
        } catch (IOException | RuntimeException e) {
            return false;
        }
    }

    private static void requireZip(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            if (!Arrays.equals(in.readNBytes(2), new byte[] {'P', 'K'})) {
                throw new DoppelException(file + " is not a save or a demo: it is not a ZIP file");
            }
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot read", file, e);
        }
    }

    Meta meta() {
        if (!has(Meta.ENTRY)) {
            throw new DoppelException(file + " is not a save or a demo: it has no " + Meta.ENTRY);
        }
        return decode(Meta.ENTRY, Meta::fromJson);
    }

    Set<String> names() {
        return entries.keySet();
    }

    boolean has(String name) {
        return entries.containsKey(name);
    }

    byte[] read(String name) {
        return decode(name, bytes -> bytes);
    }

    /** Reads an entry through a decoder, naming the file and the entry in any failure. */
    <T> T decode(String name, Function<byte[], T> decoder) {
        try {
            return decoder.apply(bytes(name));
        } catch (MalformedException e) {
            throw damaged(name, e);
        } catch (DoppelException e) {
            throw new DoppelException("cannot open " + file + ": " + e.getMessage(), e);
        }
    }

    DoppelException damaged(String entry, MalformedException cause) {
        return new DoppelException(
                file + " is damaged: in " + PlainText.line(entry, 80) + ", " + cause.getMessage(), cause);
    }

    private byte[] bytes(String name) {
        FileHeader header = entries.get(name);
        if (header == null) {
            throw new MalformedException("the entry is missing");
        }
        byte[] bytes;
        // A fresh ZipFile would reread the directory, and this one keeps each stream that it has opened until closed.
        try (zip;
                InputStream in = zip.getInputStream(header)) {
            bytes = Bytes.readAll(in);
        } catch (MalformedException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new MalformedException("the compressed data is broken");
        }
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        if (checksum.getValue() != header.getCrc()) {
            throw new MalformedException("the checksum is wrong");
        }
        return bytes;
    }

    @Override
    public void close() {
        try {
            zip.close();
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot close", file, e);
        }
    }
}
