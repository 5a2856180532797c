package doppel.common.archive;

import doppel.common.DoppelException;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Iterator;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** Writes a file beside its place, syncs it and renames it, so that a kill or a full disk never harms what was there. */
public final class AtomicFile {

    private static final String DRAFT = ".doppel-";

    /** A process must not try the locks of its own drafts: closing any channel to a file gives up all its locks on it. */
    private static final String OWN_DRAFT = DRAFT + UUID.randomUUID() + "-";

    private static final long NEW_DRAFT_MILLIS = 60_000;
    private static final int REPLACE_ATTEMPTS = 10;
    private static final long REPLACE_PAUSE_NANOS = 100_000_000;

    private AtomicFile() {}

    public static void write(Path file, byte[] bytes) {
        write(file, out -> out.write(bytes));
    }

    /** @param content writes the bytes, and may close the stream */
    public static void write(Path file, IOConsumer<OutputStream> content) {
        draft(file, content, draft -> replace(draft, file));
    }

    /** Windows refuses while another program has either file open, which a virus scanner does for a moment. */
    public static Path replace(Path draft, Path file) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                return Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } catch (FileSystemException refused) {
                if (attempt == REPLACE_ATTEMPTS) {
                    throw refused;
                }
                LockSupport.parkNanos(REPLACE_PAUSE_NANOS);
            }
        }
    }

    /** Writes the first of these files, all in one folder, that is not there at the moment of the renaming. */
    static Path create(Stream<Path> choices, byte[] bytes) {
        Iterator<Path> files = choices.iterator();
        Path first = files.next();
        return draft(first, out -> out.write(bytes), draft -> {
            for (Path file = first; ; file = files.next()) {
                try {
                    return Files.move(draft, file);
                } catch (FileAlreadyExistsException taken) {
                    // The next may be free.
                }
            }
        });
    }

    private static Path draft(Path file, IOConsumer<OutputStream> content, IOFunction<Path, Path> rename) {
        Path draft = file.toAbsolutePath().resolveSibling(OWN_DRAFT + UUID.randomUUID() + ".tmp");
        try {
            createFolderOf(draft);
            removeAbandonedDrafts(draft.resolveSibling("."));
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                claim(channel);
                try (OutputStream out =
                        new BufferedOutputStream(CloseShieldOutputStream.wrap(Channels.newOutputStream(channel)))) {
                    content.accept(out);
                }
                channel.force(true);
                return rename.apply(draft);
            }
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot write", file, e);
        } finally {
            draft.toFile().delete();
        }
    }

    /** Deletes what killed processes were writing. One that lives holds a lock on its draft. */
    public static void removeAbandonedDrafts(Path folder) {
        File[] drafts = folder.toFile()
                .listFiles(
                        (in, name) -> name.startsWith(DRAFT) && name.endsWith(".tmp") && !name.startsWith(OWN_DRAFT));
        for (File draft : drafts == null ? new File[0] : drafts) {
            // An empty one may be so new that its lock is still to come.
            if (draft.length() > 0 || draft.lastModified() < System.currentTimeMillis() - NEW_DRAFT_MILLIS) {
                try (FileChannel channel = FileChannel.open(draft.toPath(), StandardOpenOption.WRITE)) {
                    if (claim(channel)) {
                        Files.delete(draft.toPath());
                    }
                } catch (IOException notOurs) {
                    // It has gone, or belongs to another user.
                }
            }
        }
    }

    /** Locks a file until its channel is closed. False if someone else has, or if the file system has no locks. */
    public static boolean claim(FileChannel channel) {
        try {
            return channel.tryLock() != null;
        } catch (IOException | OverlappingFileLockException e) {
            return false;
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
