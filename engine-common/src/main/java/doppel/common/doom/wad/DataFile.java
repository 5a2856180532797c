package doppel.common.doom.wad;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.text.PlainText;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * A file that a user brought: a WAD, a ZIP as downloaded, a PK3 or a DEHACKED patch.
 *
 * @param wads what it holds, in load order
 */
public record DataFile(Path path, List<Wad> wads, List<String> warnings) {
    /** Reads the directories only. A WAD is mapped into memory, so what is never used is never read. */
    public static DataFile open(Path path) {
        String name = PlainText.line(String.valueOf(path.getFileName()));
        ByteBuffer file = map(path);
        DataFormat kind = DataFormat.of(file);
        Warnings warnings = new Warnings(name);
        List<Wad> wads;
        if (kind == DataFormat.ZIP) {
            wads = ArchiveReader.read(path, name, file.limit(), warnings);
        } else if (kind == DataFormat.PATCH || (kind == DataFormat.UNKNOWN && isPatchName(name))) {
            wads = List.of(Wad.ofPatch(name, file));
        } else {
            wads = List.of(WadReader.read(name, file));
        }
        return new DataFile(path, wads, warnings.list());
    }

    public static boolean isPatchName(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return lower.endsWith(".deh") || lower.endsWith(".bex");
    }

    private static ByteBuffer map(Path path) {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new DoppelException(
                    path + " is " + (Files.isDirectory(path) ? "a folder, not a file" : "not a file"));
        }
        try (FileChannel channel = FileChannel.open(path)) {
            if (channel.size() >= Limits.WAD_BYTES) {
                throw new DoppelException(path + " is over the limit of " + (Limits.WAD_BYTES >> 30) + " GiB");
            }
            return channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot read", path, e);
        }
    }
}
