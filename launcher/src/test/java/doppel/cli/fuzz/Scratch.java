package doppel.cli.fuzz;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** A temporary folder for parsers that take only files. */
final class Scratch {
    private final Path folder;

    Scratch() {
        try {
            folder = Files.createTempDirectory("doppel-fuzz");
            folder.toFile().deleteOnExit();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Path path(String name) {
        folder.resolve(name).toFile().deleteOnExit();
        return folder.resolve(name);
    }

    /** A new file each time, because the last may still be open or mapped. */
    void with(String name, byte[] bytes, Consumer<Path> reader) {
        try {
            Path file = Files.write(Files.createTempFile(folder, "", name), bytes);
            try {
                reader.accept(file);
            } finally {
                if (!file.toFile().delete()) {
                    file.toFile().deleteOnExit();
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
