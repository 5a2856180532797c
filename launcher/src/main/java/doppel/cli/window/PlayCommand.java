package doppel.cli.window;

import doppel.cli.game.WorldOptions;
import doppel.cli.process.Terminal;
import doppel.cli.serve.StorageOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code doppel play}. */
@Command(name = "play", sortOptions = false, description = "Play alone, straight into a map. No port is opened.")
public final class PlayCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    private NameOption name = new NameOption();

    @Mixin
    private WorldOptions world = new WorldOptions();

    @Mixin
    private StorageOptions storage = new StorageOptions();

    @Mixin
    private LevelStatOption stats = new LevelStatOption();

    public PlayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        new WindowLauncher(terminal, storage).play(world, name, stats);
    }
}
