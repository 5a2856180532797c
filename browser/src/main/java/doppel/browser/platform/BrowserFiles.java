package doppel.browser.platform;

import doppel.common.DoppelException;
import doppel.common.archive.AtomicFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongPredicate;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.typedarrays.Int8Array;

/** Keeps TeaVM's files, which are in memory, in the browser's storage. Its methods wait. */
public final class BrowserFiles {
    /** What is under it is kept. */
    public static final Path HOME = Path.of("/doppel");

    private static final long SCAN_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private record Version(long size, long modifiedMillis) {}

    private final PageHost.Store store;
    private final Map<Path, Version> stored = new HashMap<>();
    private final Map<Path, Version> scanned = new HashMap<>();

    public BrowserFiles(PageHost.Store store) {
        this.store = store;
    }

    /** Brings a file, or those in a folder, into memory if they have a wanted size. Games are too large to bring all. */
    public void restore(Path place, LongPredicate wanted) {
        JSArray<PageHost.StoredFile> all = store.list().await();
        for (int index = 0; index < all.getLength(); index++) {
            PageHost.StoredFile kept = all.get(index);
            Path file = HOME.resolve(kept.getPath());
            if (file.startsWith(place) && wanted.test((long) kept.getSize()) && !Files.exists(file)) {
                AtomicFile.write(file, store.read(kept.getPath()).await().copyToJavaArray());
                // With its old time, its hash need not be found again.
                file.toFile().setLastModified((long) kept.getModified());
                stored.put(file, versionOf(file));
            }
        }
    }

    public void restore(Path place) {
        restore(place, size -> true);
    }

    /** Stores each file once it has stopped changing, for as long as the page is open. */
    public void keepStoring() {
        while (true) {
            LockSupport.parkNanos(SCAN_NANOS);
            store(HOME.toFile(), false);
            removeDeleted();
        }
    }

    public void storeNow() {
        store(HOME.toFile(), true);
    }

    private void store(File folder, boolean atOnce) {
        for (File entry : Objects.requireNonNullElse(folder.listFiles(), new File[0])) {
            Path file = Path.of(entry.getPath());
            if (entry.isDirectory()) {
                store(entry, atOnce);
            } else if (entry.isFile() && !entry.getName().endsWith(".tmp")) {
                Version now = versionOf(file);
                boolean still = now.equals(scanned.put(file, now));
                if ((atOnce || still) && !now.equals(stored.put(file, now))) {
                    store.write(HOME.relativize(file).toString(), Int8Array.copyFromJavaArray(read(file)), (double)
                                    now.modifiedMillis())
                            .await();
                }
            }
        }
    }

    /** Such as old autosaves, which would otherwise fill the storage and come back at every visit. */
    private void removeDeleted() {
        for (Path file : List.copyOf(stored.keySet())) {
            if (!Files.exists(file)) {
                stored.remove(file);
                store.remove(HOME.relativize(file).toString()).await();
            }
        }
    }

    private static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot read", file, e);
        }
    }

    private static Version versionOf(Path file) {
        return new Version(file.toFile().length(), file.toFile().lastModified());
    }
}
