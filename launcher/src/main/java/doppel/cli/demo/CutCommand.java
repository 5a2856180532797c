package doppel.cli.demo;

import doppel.cli.files.ProgressLine;
import doppel.cli.game.ExistingWorlds;
import doppel.cli.process.Terminal;
import doppel.common.archive.Demo;
import doppel.common.archive.DemoCutter;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code doppel demo cut}. */
@Command(name = "cut", sortOptions = false, description = "Copy a part of a demo into a demo of its own.")
public final class CutCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(paramLabel = "DEMO", description = "The demo.")
    private Path file = Path.of("");

    @Option(names = "--out", required = true, paramLabel = "DEMO", description = "The demo to write.")
    private Path out = Path.of("");

    @Mixin
    private RangeOptions part = new RangeOptions();

    public CutCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        try (Demo demo = Demo.open(file);
                ProgressLine progress = new ProgressLine(terminal, "cutting")) {
            RangeOptions.Range range = part.in(demo.meta());
            DemoCutter.cut(
                    demo, range.from(), range.to(), Outputs.apartFrom(file, out), ExistingWorlds::pictureOf, progress);
            progress.done();
        }
        Outputs.report(terminal, out);
    }
}
