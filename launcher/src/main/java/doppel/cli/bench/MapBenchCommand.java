package doppel.cli.bench;

import doppel.bench.MapBench;
import doppel.cli.config.Valid;
import doppel.cli.process.Terminal;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code doppel bench map}. */
@Command(name = "map", sortOptions = false, description = "Time the loading of a map, and weigh it.")
public final class MapBenchCommand implements Runnable {
    private final Terminal terminal;

    @Option(names = "--file", paramLabel = "FILE", description = "Load its first map. Default: a generated map.")
    private @Nullable Path file;

    @Option(
            names = "--lines",
            paramLabel = "N",
            converter = Valid.MapLines.class,
            description = "The size of the generated map. Default: 23000.")
    private int lines = 23_000;

    public MapBenchCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        terminal.result(
                file == null
                        ? MapBench.generated(lines)
                        : MapBench.firstMapOf(file, terminal.home().library()));
    }
}
