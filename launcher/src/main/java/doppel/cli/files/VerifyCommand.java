package doppel.cli.files;

import doppel.cli.game.ExistingWorlds;
import doppel.cli.process.Terminal;
import doppel.common.DoppelException;
import doppel.common.archive.Demo;
import doppel.common.archive.Meta;
import doppel.common.archive.SaveFile;
import doppel.common.doom.world.DoomSchema;
import doppel.tools.inspect.DemoTime;
import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code doppel verify}. */
@Command(name = "verify", description = "Read all of a save or a demo, and say what is damaged.")
public final class VerifyCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "A save or a demo.")
    private Path file = Path.of("");

    public VerifyCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        boolean save = Meta.of(file).kind() == Meta.Kind.SAVE;
        if (save) {
            verifySave();
        } else {
            verifyDemo();
        }
        terminal.result(file + " is whole", Map.of("kind", save ? "save" : "demo", "ok", true));
    }

    private void verifySave() {
        SaveFile.verify(file);
        if (Meta.of(file).game().equals(DoomSchema.GAME)) {
            ExistingWorlds.requirePlayable(file, SaveFile.read(file, DoomSchema.SCHEMA));
        }
    }

    private void verifyDemo() {
        try (Demo demo = Demo.open(file);
                ProgressLine progress = new ProgressLine(terminal, "verifying")) {
            demo.verify(progress);
            if (demo.needsRepair()) {
                throw new DoppelException(file + " is cut short: it plays up to tic "
                        + demo.meta().lastTic() + " ("
                        + DemoTime.format(demo.meta().length()) + "), and `doppel demo repair` makes it a clean ZIP");
            }
        }
    }
}
