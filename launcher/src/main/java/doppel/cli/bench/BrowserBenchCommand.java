package doppel.cli.bench;

import doppel.bench.BrowserBench;
import doppel.cli.process.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code doppel bench browser}. */
@Command(
        name = "browser",
        description =
                "Time a first visit in Chromium, and a frame of the MAP15 walk beside the desktop's, drawing aside.")
public final class BrowserBenchCommand implements Runnable {
    private final Terminal terminal;

    @Option(names = "--chromium", paramLabel = "PROGRAM", description = "Chromium or Chrome. Default: chromium.")
    private String chromium = "chromium";

    public BrowserBenchCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        terminal.result(BrowserBench.run(terminal.home().library(), chromium));
    }
}
