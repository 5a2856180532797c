package doppel.common.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.DoppelException;
import doppel.common.text.PlainText;
import doppel.common.wire.MalformedException;
import doppel.common.zip.ZipReader;
import doppel.common.zip.ZipWalk;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A save or a finished demo, open for reading. Every failure names the file and the entry. */
final class GameArchive implements AutoCloseable {
    static final String NO_DIRECTORY = "it is cut short, or its ZIP directory is broken";

    private final Path file;
    private final Path shown;
    private final ZipReader zip;
    private final Map<String, ZipEntry> entries = new LinkedHashMap<>();

    private GameArchive(Path file, Path shown, ZipReader zip) throws IOException {
        this.file = file;
        this.shown = shown;
        this.zip = zip;
        double inflatedBytes = 0;
        for (ZipEntry entry : zip.entries()) {
            entries.put(ZipReader.ownName(entry.getName()), entry);
            inflatedBytes += Math.abs((double) entry.getSize());
        }
        ZipReader.checkInflation(inflatedBytes, Files.size(file));
        if (entries.isEmpty() || entries.size() != zip.size()) {
            throw new ZipException(NO_DIRECTORY);
        }
    }

    static GameArchive open(Path file) {
        return open(file, file);
    }

    /** @param shown the file that failures name */
    static GameArchive open(Path file, Path shown) {
        return ifWhole(file, shown).orElseThrow(() -> new DoppelException(shown + " is damaged: " + NO_DIRECTORY));
    }

    /** Empty if the file lacks its directory, which a recording gets only when it ends. */
    static Optional<GameArchive> ifWhole(Path file) {
        return ifWhole(file, file);
    }

    private static Optional<GameArchive> ifWhole(Path file, Path shown) {
        requireZip(file);
        ZipReader zip = null;
        try {
            zip = new ZipReader(file, UTF_8);
            return Optional.of(new GameArchive(file, shown, zip));
        } catch (MalformedException e) {
            IOUtils.closeQuietly(zip);
            throw new DoppelException(shown + " is damaged: " + e.getMessage(), e);
        } catch (IOException | RuntimeException | OutOfMemoryError broken) {
            // The JDK sizes its table of entries by a count in the file.
            IOUtils.closeQuietly(zip);
            return Optional.empty();
        }
    }

    static void requireZip(Path file) {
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
            throw new DoppelException(shown + " is not a save or a demo: it has no " + Meta.ENTRY);
        }
        return decode(Meta.ENTRY, Meta::fromJson);
    }

    Optional<byte[]> screenshot() {
        return has(SaveFile.SCREENSHOT) ? Optional.of(read(SaveFile.SCREENSHOT)) : Optional.empty();
    }

    boolean has(String name) {
        return entries.containsKey(name);
    }

    /** The compressed size of each top-level entry or folder. */
    Map<String, Long> storedBytes() {
        Map<String, Long> sizes = new LinkedHashMap<>();
        entries.forEach(
                (name, entry) -> sizes.merge(name.replaceFirst("/.*", ""), entry.getCompressedSize(), Long::sum));
        return sizes;
    }

    byte[] read(String name) {
        return decode(name, bytes -> bytes);
    }

    /** Reads an entry through a decoder. */
    <T> T decode(String name, Function<byte[], T> decoder) {
        return within(name, () -> decoder.apply(bytes(name)));
    }

    /** Works on what an entry holds, naming the file and the entry in any failure. */
    <T> T within(String name, Supplier<T> work) {
        try {
            return work.get();
        } catch (MalformedException e) {
            throw damaged(name, e.getMessage());
        } catch (DoppelException e) {
            throw new DoppelException("cannot open " + shown + ": " + e.getMessage(), e);
        }
    }

    DoppelException damaged(String entry, @Nullable String cause) {
        return new DoppelException(shown + " is damaged: in " + PlainText.line(entry, 80) + ", " + cause);
    }

    /** Reads every entry both ways, through the directory and in order, as another program may take either. */
    void verify() {
        entries.keySet().forEach(this::read);
        Set<String> unseen = new LinkedHashSet<>(entries.keySet());
        try (ZipWalk walk = ZipWalk.of(file)) {
            for (ZipWalk.Entry entry = walk.next(); entry != null; entry = walk.next()) {
                unseen.remove(entry.name());
            }
        } catch (MalformedException stopped) {
            // The entry at which it stopped is named below.
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot read", shown, e);
        }
        if (!unseen.isEmpty()) {
            throw damaged(unseen.iterator().next(), "the header does not match the ZIP directory");
        }
    }

    private byte[] bytes(String name) {
        ZipEntry entry = entries.get(name);
        if (entry == null) {
            throw new MalformedException("the entry is missing");
        }
        try {
            return zip.read(entry);
        } catch (IOException e) {
            throw new MalformedException("the compressed data is broken");
        }
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(zip);
    }
}
