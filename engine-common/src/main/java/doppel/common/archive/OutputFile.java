package doppel.common.archive;

import doppel.common.DoppelException;
import doppel.common.zip.ZipWalk;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Guards what is already where a user wants a new file. An earlier demo, or another game's save, is set aside as
 * {@code NAME-2} and so on. A file of another kind is refused.
 */
public final class OutputFile {
    private static final Logger LOG = LoggerFactory.getLogger(OutputFile.class);
    private static final byte[] PNG = {(byte) 0x89, 'P', 'N', 'G'};

    private OutputFile() {}

    static void makeWayForSave(Path file, GameIdentity game) {
        requireKind(file, SaveFile.ENDING);
        if (metaOf(file).filter(meta -> meta.identity().isSameGame(game)).isEmpty()) {
            setAside(file);
        }
    }

    static void makeWayForDemo(Path file) {
        requireKind(file, DemoRecorder.ENDING);
        setAside(file);
    }

    /** A damaged file is known by its name. */
    static void requireKind(Path file, String ending) {
        boolean save = ending.equals(SaveFile.ENDING);
        if (holdsSomething(file)
                && !file.toString().endsWith(ending)
                && !(Meta.isArchive(file) && ZipWalk.firstName(file).equals(Meta.ENTRY) == save)) {
            throw refusal(file, save ? "a save" : "a demo");
        }
    }

    /** Replaces an earlier picture, and nothing else. */
    public static void writePng(Path file, byte[] png) {
        if (holdsSomething(file)) {
            try (InputStream in = Files.newInputStream(file)) {
                if (!Arrays.equals(in.readNBytes(PNG.length), PNG)) {
                    throw refusal(file, "a PNG");
                }
            } catch (IOException e) {
                throw DoppelException.ofFile("cannot read", file, e);
            }
        }
        AtomicFile.write(file, png);
    }

    private static DoppelException refusal(Path file, String kind) {
        return new DoppelException(
                file + " exists and is not " + kind + ", so it is left alone; give another name to write to");
    }

    private static boolean holdsSomething(Path file) {
        return Files.isRegularFile(file) && file.toFile().length() > 0;
    }

    static Optional<Meta> metaOf(Path file) {
        try {
            return holdsSomething(file) ? Optional.of(Meta.of(file)) : Optional.empty();
        } catch (DoppelException unreadable) {
            return Optional.empty();
        }
    }

    private static void setAside(Path file) {
        if (holdsSomething(file)) {
            Path aside = firstFree(numbered(file, 2));
            try {
                Files.move(file, aside);
            } catch (IOException e) {
                throw DoppelException.ofFile("cannot set aside", file, e);
            }
            LOG.info("the earlier {} is now {}", file, aside.getFileName());
        }
    }

    /** {@code NAME-N.save.zip} for {@code NAME.save.zip}, for each number from the first on. */
    public static Stream<Path> numbered(Path file, int first) {
        String name = String.valueOf(file.getFileName());
        String stem = name.replaceFirst("(?<=.)(\\.save|\\.demo)?\\.[^.]*$", "");
        return IntStream.iterate(first, number -> number + 1)
                .mapToObj(number -> file.resolveSibling(stem + "-" + number + name.substring(stem.length())));
    }

    public static Path firstFree(Stream<Path> files) {
        return files.filter(file -> !Files.exists(file, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
    }
}
