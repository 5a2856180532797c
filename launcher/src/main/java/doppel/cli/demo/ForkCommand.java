package doppel.cli.demo;

import doppel.cli.files.MomentOptions;
import doppel.cli.game.ExistingWorlds;
import doppel.cli.process.Terminal;
import doppel.common.archive.Demo;
import doppel.common.archive.DemoCursor;
import doppel.common.archive.SaveFile;
import doppel.common.archive.SavedGame;
import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code doppel demo fork}. */
@Command(
        name = "fork",
        sortOptions = false,
        description = "Turn a moment of a server demo (by default its end) into a save.")
public final class ForkCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(paramLabel = "DEMO", description = "A server demo.")
    private Path file = Path.of("");

    @Option(names = "--out", required = true, paramLabel = "SAVE", description = "The save to write.")
    private Path out = Path.of("");

    @Mixin
    private MomentOptions moment = new MomentOptions();

    public ForkCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        try (Demo demo = Demo.open(file)) {
            DemoCursor cursor = new DemoCursor(demo, demo.schema());
            cursor.seek(moment.frameIn(demo.meta(), "end"));
            SavedGame save = cursor.fork();
            SaveFile.write(Outputs.apartFrom(file, out), save, ExistingWorlds.pictureOf(save.world()));
            terminal.result(
                    "saved " + out + "; go on with: doppel host --load " + out,
                    Map.of("file", out.toString(), "tic", save.frame()));
        }
    }
}
