package doppel.cli.window;

import doppel.cli.game.WorldOptions;
import doppel.cli.process.Terminal;
import doppel.cli.serve.ServerOptions;
import doppel.cli.serve.StorageOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code doppel host}. */
@Command(name = "host", sortOptions = false, description = "Play, and let others join.")
public final class HostCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    private NameOption name = new NameOption();

    @Mixin
    private WorldOptions world = new WorldOptions();

    @Mixin
    private ServerOptions hosting = new ServerOptions();

    @Mixin
    private StorageOptions storage = new StorageOptions();

    @Mixin
    private LevelStatOption stats = new LevelStatOption();

    public HostCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        new WindowLauncher(terminal, storage)
                .host(
                        world,
                        name,
                        stats,
                        saved -> hosting.settings(storage, saved),
                        server -> hosting.open(server, terminal));
    }
}
