package doppel.cli.demo;

import doppel.cli.process.Terminal;
import doppel.common.DoppelException;
import doppel.common.archive.Demo;
import doppel.common.archive.Meta;
import doppel.tools.inspect.DemoTime;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code doppel demo repair}. */
@Command(name = "repair", description = "Make a clean ZIP of the readable part of a demo that was cut off or damaged.")
public final class RepairCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(paramLabel = "DEMO", description = "The demo.")
    private Path file = Path.of("");

    @Option(
            names = "--out",
            paramLabel = "DEMO",
            description = "Default: in its place, keeping the old file as DEMO.damaged.")
    private @Nullable Path out;

    public RepairCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        if (out == null) {
            Path kept = file.resolveSibling(file.getFileName() + ".damaged");
            try {
                if (!Files.exists(kept)) {
                    Files.copy(file, kept);
                }
            } catch (IOException e) {
                throw DoppelException.ofFile("cannot keep a copy of", file, e);
            }
        }
        Path target = out == null ? file : out;
        Demo.repair(file, target);
        Meta meta = Meta.of(target);
        terminal.result(
                "wrote " + target + ", which runs for " + DemoTime.format(meta.length()),
                Map.of("file", target.toString(), "firstTic", meta.firstTic(), "lastTic", meta.lastTic()));
    }
}
