package doppel.common.doom.content;

import doppel.common.DoppelException;
import doppel.common.game.ContentFile;
import doppel.common.text.DownloadName;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The SHA-256 of every file opened before, kept on disk by path, size and time. That spares reading an IWAD at each
 * start, and tells where a file with a given hash was last seen. Losing the list costs only time.
 */
final class FileHashes {
    private static final int MOST_FILES = 2000;
    private static final Pattern LINE = Pattern.compile("([0-9a-f]{64})\t(\\d{1,18})\t(-?\\d{1,19})\t(.+)");

    private record Entry(String sha256, long size, String modified) {}

    private final @Nullable Path list;
    private final Map<Path, Entry> known = new LinkedHashMap<>();
    private boolean loaded;

    FileHashes(@Nullable Path list) {
        this.list = list;
    }

    synchronized ContentFile identify(Path file, boolean base) {
        Path path = file.toAbsolutePath().normalize();
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            String modified = Long.toString(attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS));
            Entry entry = known().get(path);
            if (entry == null
                    || entry.size() != attributes.size()
                    || !entry.modified().equals(modified)) {
                entry = new Entry(sha256(path), attributes.size(), modified);
                // Another process may have added to the list since it was read.
                load();
                known.remove(path);
                known.put(path, entry);
                store();
            }
            String name = DownloadName.original(String.valueOf(path.getFileName()), entry.sha256());
            return new ContentFile(name, entry.size(), entry.sha256(), base);
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot read", file, e);
        }
    }

    /** Latest first. They may have changed or gone since. */
    synchronized List<Path> paths() {
        List<Path> paths = new ArrayList<>(known().keySet());
        Collections.reverse(paths);
        return paths;
    }

    private static String sha256(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            byte[] chunk = new byte[1 << 16];
            for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
                digest.update(chunk, 0, count);
            }
            return HexFormat.of().formatHex(digest.digest());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }

    private Map<Path, Entry> known() {
        if (!loaded) {
            load();
        }
        return known;
    }

    private void load() {
        loaded = true;
        if (list == null || !Files.exists(list)) {
            return;
        }
        try {
            for (String line : Files.readAllLines(list)) {
                Matcher fields = LINE.matcher(line);
                if (fields.matches()) {
                    Entry entry = new Entry(fields.group(1), Long.parseLong(fields.group(2)), fields.group(3));
                    known.put(Path.of(fields.group(4)), entry);
                }
            }
        } catch (IOException | InvalidPathException e) {
            LoggerFactory.getLogger(FileHashes.class).debug("cannot read {}", list, e);
        }
    }

    private void store() {
        if (list == null) {
            return;
        }
        List<String> lines = new ArrayList<>();
        known.forEach((path, it) -> lines.add(it.sha256() + "\t" + it.size() + "\t" + it.modified() + "\t" + path));
        lines.removeIf(line -> !LINE.matcher(line).matches());
        try {
            Path draft = Files.createTempFile(
                    Files.createDirectories(list.toAbsolutePath().getParent()), "hashes", ".tmp");
            Files.write(draft, lines.subList(Math.max(0, lines.size() - MOST_FILES), lines.size()));
            Files.move(draft, list, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            LoggerFactory.getLogger(FileHashes.class).debug("cannot write {}", list, e);
        }
    }
}
