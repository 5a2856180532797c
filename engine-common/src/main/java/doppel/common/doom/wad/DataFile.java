package doppel.common.doom.wad;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.text.PlainText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * A file that a user brought: a WAD, a ZIP as downloaded, a PK3 or a DEHACKED patch.
 *
 * @param wads what it holds, in load order
 * @param stamp its size and time when it was opened
 */
public record DataFile(Path path, List<Wad> wads, List<String> warnings, String stamp) {
    private static final int HEAP_BYTES = 8 << 20;
    private static final byte[] IWAD = {'I', 'W', 'A', 'D'};

    public DataFile(Path path, List<Wad> wads, List<String> warnings) {
        this(path, wads, warnings, stampOf(path));
    }

    /** An editor may overwrite the file at any time, so what is read later comes from a copy, unless it is read-only. */
    public static DataFile open(Path path) {
        requireFile(path);
        String stamp = stampOf(path);
        try {
            if (!Files.isWritable(path)) {
                return read(path, path, map(path), stamp);
            }
            if (Files.size(path) <= HEAP_BYTES) {
                ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(path));
                if (DataFormat.of(bytes) != DataFormat.ZIP) {
                    return read(path, path, bytes, stamp);
                }
            }
            Path copy = Files.createTempFile("doppel", ".wad");
            try {
                try (FileChannel from = FileChannel.open(path);
                        FileChannel to = FileChannel.open(copy, StandardOpenOption.WRITE)) {
                    // One call may move less than it is asked to.
                    long moved;
                    do {
                        moved = from.transferTo(to.position(), Limits.WAD_BYTES, to);
                    } while (moved > 0);
                }
                return read(path, copy, map(copy), stamp);
            } finally {
                Archive.discard(copy);
            }
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot read", path, e);
        }
    }

    /** Whether the file has been written since. One that is gone has not. */
    public boolean hasChanged() {
        return path.toFile().isFile() && !stampOf(path).equals(stamp);
    }

    private static String stampOf(Path path) {
        return path.toFile().length() + " " + path.toFile().lastModified();
    }

    private static DataFile read(Path path, Path copy, ByteBuffer file, String stamp) {
        String name = PlainText.line(String.valueOf(path.getFileName()));
        DataFormat kind = DataFormat.of(file);
        Warnings warnings = new Warnings(name);
        List<Wad> wads;
        if (kind == DataFormat.ZIP) {
            wads = ArchiveReader.read(copy, name, file.limit(), warnings);
        } else if (kind == DataFormat.PATCH || (kind == DataFormat.UNKNOWN && isPatchName(name))) {
            wads = List.of(Wad.ofPatch(name, file));
        } else {
            wads = List.of(WadReader.read(name, file));
        }
        return new DataFile(path, wads, warnings.list(), stamp);
    }

    /** Whether its ending is that of such a file. */
    public static boolean isDataName(String name) {
        return isPatchName(name) || name.matches("(?i).*\\.(wad|zip|pk3)");
    }

    /** Whether it starts as an IWAD does. One that cannot be read does not. */
    public static boolean callsItselfIwad(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(IWAD.length), IWAD);
        } catch (IOException unreadable) {
            return false;
        }
    }

    public static boolean isPatchName(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return lower.endsWith(".deh") || lower.endsWith(".bex");
    }

    private static void requireFile(Path path) {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new DoppelException(
                    path + " is " + (Files.isDirectory(path) ? "a folder, not a file" : "not a file"));
        }
        if (path.toFile().length() >= Limits.WAD_BYTES) {
            throw new DoppelException(path + " is over the limit of " + (Limits.WAD_BYTES >> 30) + " GiB");
        }
    }

    private static ByteBuffer map(Path path) throws IOException {
        try (FileChannel channel = FileChannel.open(path)) {
            return channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
        }
    }
}
