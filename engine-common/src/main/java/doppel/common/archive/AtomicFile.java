package doppel.common.archive;

import doppel.common.DoppelException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import org.apache.commons.io.function.IOConsumer;

/** Writes a file beside its place, syncs it and renames it, so that a kill or a full disk never harms what was there. */
public final class AtomicFile {

    private AtomicFile() {}

    public static void write(Path file, byte[] bytes) {
        write(file, out -> out.write(bytes));
    }

    /** @param content writes the bytes, and may close the stream */
    public static void write(Path file, IOConsumer<OutputStream> content) {
        Path target = file.toAbsolutePath();
        Path draft = target.resolveSibling(".doppel-" + UUID.randomUUID() + ".tmp");
        try {
            createFolderOf(target);
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
                content.accept(out);
            }
            try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot write", file, e);
        } finally {
            draft.toFile().delete();
        }
    }

    /** Makes a file that only its owner may read. If another process makes it first, that one stays, for both to use. */
    public static void createSecret(Path file, String text) throws IOException {
        createFolderOf(file);
        // A temporary file is readable by its owner alone.
        Path draft = Files.createTempFile(file.toAbsolutePath().getParent(), "new", ".tmp");
        try {
            Files.move(Files.writeString(draft, text), file);
        } catch (FileAlreadyExistsException raced) {
            // The other's is as good.
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    static void createFolderOf(Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
    }
}
