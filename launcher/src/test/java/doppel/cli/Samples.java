package doppel.cli;

import doppel.common.Versions;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** The folders in savegames/, which hold files as each release wrote them. */
public final class Samples {
    private static final Path ROOT = Path.of("..", "savegames");

    /** Release 1.0 left only saves and demos. */
    public static final Path FIRST_FORMAT = ROOT.resolve("format-1");

    private Samples() {}

    public static Stream<Path> releases() {
        return Stream.of("1.1").map(Samples::of);
    }

    /** This release's folder, if its samples are to be written anew. */
    public static Optional<Path> toWrite() {
        return Boolean.getBoolean("doppel.writeSamples")
                ? Optional.of(of(Versions.PROGRAM.replaceAll("\\.\\d+$", "")))
                : Optional.empty();
    }

    private static Path of(String release) {
        return ROOT.resolve("release-" + release);
    }
}
