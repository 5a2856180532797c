package doppel.common.doom.wad;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.text.PlainText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** An open ZIP whose entries are checked against the limits. It closes when the last of its lumps is let go. */
final class Archive {
    private static final int CHUNK_BYTES = 64 << 10;
    private static final Pattern LEAVES_FOLDER = Pattern.compile("^/|^[A-Za-z]:|(^|/)\\.\\.(/|$)");

    /** A file in the archive. Its path has forward slashes. */
    record Item(String path, ZipEntry entry) {
        String fileName() {
            return path.substring(path.lastIndexOf('/') + 1);
        }
    }

    private final String name;
    private final ArchiveBudget budget;
    private final ZipFile zip;
    private final List<Item> items = new ArrayList<>();

    /** Names that do not say they are UTF-8 are in the code page of DOS. */
    Archive(Path file, String name, ArchiveBudget budget) {
        this.name = name;
        this.budget = budget;
        try {
            zip = new ZipFile(file.toFile(), Charset.forName("IBM437"));
            list();
        } catch (IOException | IllegalArgumentException e) {
            throw unreadable(name, e);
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

    private void list() {
        budget.spendLumps(zip.size());
        for (ZipEntry entry : Collections.list(zip.entries())) {
            String path = PlainText.line(entry.getName()).replace('\\', '/');
            if (LEAVES_FOLDER.matcher(path).find()) {
                throw new DoppelException(name + " has an entry whose name leaves its folder: " + path);
            }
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
                inflate(item, bytes);
                return ByteBuffer.wrap(bytes.toByteArray());
            }
            try (FileChannel channel = FileChannel.open(
                    Files.createTempFile("doppel", ".wad"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE)) {
                inflate(item, Channels.newOutputStream(channel));
                return channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
            }
        } catch (IOException e) {
            throw cannotUnpack(item, e);
        }
    }

    /** Hands an entry over as a file, which is gone afterwards. */
    <T> T asFile(Item item, Function<Path, T> reader) {
        try {
            Path file = Files.createTempFile("doppel", ".zip");
            try {
                try (OutputStream out = Files.newOutputStream(file)) {
                    inflate(item, out);
                }
                return reader.apply(file);
            } finally {
                // Windows keeps a file for as long as it is open.
                if (!file.toFile().delete()) {
                    file.toFile().deleteOnExit();
                }
            }
        } catch (IOException e) {
            throw cannotUnpack(item, e);
        }
    }

    private DoppelException cannotUnpack(Item item, IOException cause) {
        String reason = PlainText.line(Objects.requireNonNullElse(cause.getMessage(), "it ends too soon"));
        return new DoppelException("cannot unpack " + item.path() + " from " + name + ": " + reason, cause);
    }

    private void inflate(Item item, OutputStream out) throws IOException {
        CRC32 checksum = new CRC32();
        long left = item.entry().getSize();
        byte[] chunk = new byte[(int) Math.min(CHUNK_BYTES, left + 1)];
        try (InputStream in = zip.getInputStream(item.entry())) {
            for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
                left -= count;
                if (left < 0) {
                    throw new IOException("it inflates past its stated size");
                }
                checksum.update(chunk, 0, count);
                out.write(chunk, 0, count);
            }
        }
        if (left > 0 || checksum.getValue() != item.entry().getCrc()) {
            throw new IOException("it is damaged: its checksum is wrong");
        }
    }
}
