package doppel.common.doom.wad;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.text.PlainText;
import doppel.common.zip.ZipReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import org.apache.commons.io.FilenameUtils;

/** An open ZIP whose entries are checked against the limits. It closes when the last of its lumps is let go. */
final class Archive {
    /** A file in the archive. Its path has forward slashes. */
    record Item(String path, ZipEntry entry) {
        String fileName() {
            return FilenameUtils.getName(path);
        }
    }

    private final String name;
    private final ArchiveBudget budget;
    private final ZipReader zip;
    private final List<Item> items = new ArrayList<>();

    /** Names that do not say they are UTF-8 are in the code page of DOS. */
    Archive(Path file, String name, ArchiveBudget budget) {
        this.name = name;
        this.budget = budget;
        try {
            zip = new ZipReader(file, Charset.forName("IBM437"));
            list();
        } catch (IOException | IllegalArgumentException e) {
            throw unreadable(name, e);
        } catch (DoppelException e) {
            throw new DoppelException("cannot open " + name + ": " + e.getMessage(), e);
        }
    }

    private static DoppelException unreadable(String name, Exception cause) {
        String reason = PlainText.line(Objects.requireNonNullElse(cause.getMessage(), "it ends too soon"));
        if (reason.contains("encrypted")) {
            return new DoppelException(name + " needs a password; unpack it first", cause);
        }
        if (reason.contains("compression method")) {
            return new DoppelException(name + " is packed by a method other than Deflate; unpack it first", cause);
        }
        return new DoppelException(name + " is damaged or cut short: " + reason, cause);
    }

    private void list() throws IOException {
        budget.spendLumps(zip.size());
        for (ZipEntry entry : zip.entries()) {
            String path = ZipReader.safePath(entry.getName());
            budget.spendInflation(entry.getSize(), entry.getCompressedSize());
            if (!path.endsWith("/")) {
                items.add(new Item(path, entry));
            }
        }
    }

    List<Item> items() {
        return items;
    }

    /** For an entry that is held as long as the archive is. */
    ByteBuffer keep(Item item) {
        return read(item, budget.spendHeap(item.entry().getSize()));
    }

    /** For an entry that is used and let go. */
    ByteBuffer read(Item item) {
        return read(item, item.entry().getSize() <= Limits.LUMP_BYTES / 4);
    }

    private ByteBuffer read(Item item, boolean onHeap) {
        try {
            if (onHeap) {
                ByteArrayOutputStream bytes =
                        new ByteArrayOutputStream((int) item.entry().getSize());
                zip.copy(item.entry(), bytes);
                return ByteBuffer.wrap(bytes.toByteArray());
            }
            try (FileChannel channel = FileChannel.open(
                    Files.createTempFile("doppel", ".wad"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE)) {
                zip.copy(item.entry(), Channels.newOutputStream(channel));
                return channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
            }
        } catch (IOException | DoppelException e) {
            throw cannotUnpack(item, e);
        }
    }

    /** Hands an entry over as a file, which is gone afterwards. */
    <T> T asFile(Item item, Function<Path, T> reader) {
        try {
            Path file = Files.createTempFile("doppel", ".zip");
            try {
                try (OutputStream out = Files.newOutputStream(file)) {
                    zip.copy(item.entry(), out);
                } catch (DoppelException e) {
                    throw cannotUnpack(item, e);
                }
                return reader.apply(file);
            } finally {
                discard(file);
            }
        } catch (IOException e) {
            throw cannotUnpack(item, e);
        }
    }

    /** Deletes a temporary file that is still being read. Windows keeps a file for as long as it is open. */
    static void discard(Path file) {
        if (!file.toFile().delete()) {
            file.toFile().deleteOnExit();
        }
    }

    private DoppelException cannotUnpack(Item item, Exception cause) {
        String reason = PlainText.line(Objects.requireNonNullElse(cause.getMessage(), "it ends too soon"));
        return new DoppelException("cannot unpack " + item.path() + " from " + name + ": " + reason, cause);
    }
}
