package doppel.cli.window;

import doppel.cli.files.MomentOptions;
import doppel.cli.process.Terminal;
import doppel.cli.serve.StorageOptions;
import doppel.client.doom.app.DoomApp;
import doppel.client.playback.DemoPlayer;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code doppel demo play}. */
@Command(name = "play", description = "Watch a demo.")
public final class WatchCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(paramLabel = "DEMO", description = "The demo.")
    private Path file = Path.of("");

    @Mixin
    private MomentOptions moment = new MomentOptions();

    @Mixin
    private KnownFiles files = new KnownFiles();

    public WatchCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        WindowLauncher launcher = new WindowLauncher(terminal, new StorageOptions());
        files.showTo(launcher.library());
        DemoPlayer player = launcher.openDemo(file);
        player.seek(moment.frameIn(player.meta(), "start"));
        DoomApp.watch(launcher, player);
    }
}
