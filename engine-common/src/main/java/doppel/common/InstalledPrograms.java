package doppel.common;

import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Other programs on this machine. */
@Internal
public final class InstalledPrograms {
    /** Debian puts games in a folder that is not on every PATH. */
    private static final String GAMES = "/usr/games";

    private InstalledPrograms() {}

    /** The first of that name on the PATH, as an absolute path. */
    public static Optional<Path> find(String name) {
        String folders = Objects.requireNonNullElse(System.getenv("PATH"), "") + File.pathSeparator + GAMES;
        return Stream.of(folders.split(File.pathSeparator))
                .filter(folder -> !folder.isEmpty())
                .flatMap(folder -> Stream.of(new File(folder, name), new File(folder, name + ".exe")))
                .filter(file -> file.isFile() && file.canExecute())
                .map(file -> file.toPath().toAbsolutePath())
                .findFirst();
    }
}
