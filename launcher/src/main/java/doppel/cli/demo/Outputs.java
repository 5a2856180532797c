package doppel.cli.demo;

import doppel.cli.process.Terminal;
import doppel.common.DoppelException;
import doppel.common.archive.Meta;
import doppel.tools.inspect.DemoTime;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** What the commands that write from a demo have in common. */
final class Outputs {
    private Outputs() {}

    /** The result of a command that has written a demo. */
    static void report(Terminal terminal, Path demo) {
        Meta meta = Meta.of(demo);
        terminal.result("wrote " + demo + ", which runs for " + DemoTime.format(meta.length()), fields(demo, meta));
    }

    static Map<String, Object> fields(Path demo, Meta meta) {
        return Map.of("file", demo.toString(), "firstTic", meta.firstTic(), "lastTic", meta.lastTic());
    }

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
