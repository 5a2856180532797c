package doppel.bench;

import doppel.common.DoppelException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** A temporary folder, which goes with all that is in it. */
record ScratchFolder(Path path) implements AutoCloseable {
    static ScratchFolder create() {
        try {
            return new ScratchFolder(Files.createTempDirectory("doppel-bench"));
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot make a folder in", Path.of(System.getProperty("java.io.tmpdir")), e);
        }
    }

    @Override
    public void close() {
        // What is left is the system's to clear, and no reason to lose a measurement.
        FileUtils.deleteQuietly(path.toFile());
    }
}
