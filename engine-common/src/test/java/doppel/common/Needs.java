package doppel.common;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Skips a test, with the reason, when the machine lacks something. Under {@code DOPPEL_NO_SKIPS} it fails instead. */
public final class Needs {
    private Needs() {}

    public static void that(boolean present, String reason) {
        if (!present && System.getenv("DOPPEL_NO_SKIPS") != null) {
            throw new AssertionError(reason);
        }
        assumeTrue(present, reason);
    }

    /** One of freedoom1.wad, freedoom2.wad and freedm.wad. */
    public static Path iwad(String name) {
        Optional<Path> found = Stream.of(System.getenv("DOOMWADDIR"), "/usr/share/games/doom")
                .filter(Objects::nonNull)
                .map(folder -> Path.of(folder, name))
                .filter(Files::isRegularFile)
                .findFirst();
        that(found.isPresent(), name + " is not installed");
        return found.orElseThrow();
    }

    /** The folder of community maps. */
    public static Path corpus() {
        return folder("DOPPEL_WAD_CORPUS");
    }

    /** The folder that an environment variable names. */
    public static Path folder(String variable) {
        String folder = System.getenv(variable);
        that(folder != null && Files.isDirectory(Path.of(folder)), variable + " names no folder");
        return Path.of(folder);
    }

    public static Path program(String name) {
        Optional<Path> found = InstalledPrograms.find(name);
        that(found.isPresent(), name + " is not installed");
        return found.orElseThrow();
    }
}
