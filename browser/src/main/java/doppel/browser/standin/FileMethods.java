package doppel.browser.standin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.jcraft.jzlib.JZlib;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.Inflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/** Methods of files and streams that TeaVM's class library lacks. Its files are in memory. */
public final class FileMethods {
    private FileMethods() {}

    @Supplies("java.io.File")
    public static Path toPath(File file) {
        return Path.of(file.getPath());
    }

    /** It is asked whether another program may overwrite a game's file. None can, so no copy need fill a tab's memory. */
    @Supplies(value = "java.nio.file.Files", isStatic = true)
    public static boolean isWritable(Path file) {
        return false;
    }

    /** TeaVM's own grows its array by small steps, which is too slow for a game's file. */
    @Supplies(value = "java.nio.file.Files", isStatic = true)
    public static byte[] readAllBytes(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = new byte[(int) Files.size(file)];
            in.readNBytes(bytes, 0, bytes.length);
            return bytes;
        }
    }

    @Supplies(value = "java.nio.file.Files", isStatic = true)
    public static String readString(Path file, Charset charset) throws IOException {
        return new String(Files.readAllBytes(file), charset);
    }

    /** TeaVM's own never ends once it has them all. */
    @Supplies("java.io.InputStream")
    public static int readNBytes(InputStream in, byte[] bytes, int start, int length) throws IOException {
        return IOUtils.read(in, bytes, start, length);
    }

    /** TeaVM's own does not let an atomic move replace a file. */
    @Supplies(value = "java.nio.file.Files", isStatic = true)
    public static Path move(Path source, Path target, CopyOption... options) throws IOException {
        if (options.length > 0) {
            Files.deleteIfExists(target);
        }
        source.getFileSystem().provider().move(source, target);
        return target;
    }

    /** Latin-1 stands in for the code pages of DOS and Windows, which have the same ASCII. */
    @Supplies(value = "java.nio.charset.Charset", isStatic = true)
    public static Charset forName(String name) {
        return Stream.of(
                        UTF_8,
                        StandardCharsets.US_ASCII,
                        StandardCharsets.UTF_16,
                        StandardCharsets.UTF_16BE,
                        StandardCharsets.UTF_16LE)
                .filter(known -> known.name().equalsIgnoreCase(name))
                .findFirst()
                .orElse(StandardCharsets.ISO_8859_1);
    }

    /** zlib's word for "nothing to do yet" is no error, though TeaVM's streams take it for one. {@code SignatureFixes} calls this. */
    public static int inflate(com.jcraft.jzlib.Inflater zlib, int flush) {
        return zlib.next_in == null ? JZlib.Z_OK : calm(zlib.inflate(flush));
    }

    public static int deflate(com.jcraft.jzlib.Deflater zlib, int flush) {
        if (zlib.next_in == null) {
            zlib.setInput(new byte[0]);
        }
        return calm(zlib.deflate(flush));
    }

    /** JZlib looks a byte beyond an entry's data before it sees the end, and TeaVM does not give it one. */
    public static InputStream getInputStream(ZipFile zip, ZipEntry entry) throws IOException {
        ZipEntry own = zip.getEntry(entry.getName());
        long size = own.getCompressedSize();
        own.setCompressedSize(own.getMethod() == ZipEntry.DEFLATED ? size + 1 : size);
        try {
            return zip.getInputStream(own);
        } finally {
            own.setCompressedSize(size);
        }
    }

    private static int calm(int outcome) {
        return outcome == JZlib.Z_BUF_ERROR ? JZlib.Z_OK : outcome;
    }

    @Supplies("java.util.zip.Inflater")
    public static void setInput(Inflater inflater, ByteBuffer input) {
        byte[] bytes = new byte[input.remaining()];
        input.get(bytes);
        inflater.setInput(bytes);
    }
}
