package doppel.cli.demo;

import doppel.common.DoppelException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Guards the demo that a command reads. */
final class Outputs {
    private Outputs() {}

    /** Returns an output's path, unless writing there would destroy the demo. */
    static Path apartFrom(Path demo, Path out) {
        try {
            if (Files.exists(out) && Files.isSameFile(demo, out)) {
                throw new DoppelException(out + " is the demo itself; give another name to write to");
            }
            return out;
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot read", demo, e);
        }
    }
}
