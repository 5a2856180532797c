package doppel.cli.serve;

import doppel.cli.game.Jpeg;
import doppel.cli.game.Opening;
import doppel.cli.game.WorldOptions;
import doppel.cli.process.Terminal;
import doppel.common.archive.SaveFolder;
import doppel.common.link.Address;
import doppel.server.room.Storage;
import java.util.SplittableRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code doppel serve}. */
@Command(
        name = "serve",
        sortOptions = false,
        description = "Run a dedicated server. Type help at its console for the commands.")
public final class ServeCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    private WorldOptions world = new WorldOptions();

    @Mixin
    private ServerOptions hosting = new ServerOptions();

    @Mixin
    private StorageOptions storage = new StorageOptions();

    public ServeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        SaveFolder saves = storage.saves(terminal.home());
        Opening opening = world.open(terminal, saves, new SplittableRandom()::nextLong);
        try (LocalServer server =
                new LocalServer(opening, hosting.settings(storage), new Storage(saves, Jpeg::encode), terminal)) {
            terminal.onStop(() -> server.shutDown("the server is shutting down"));
            Address address = server.listen(hosting.address());
            storage.record().ifPresent(file -> server.change(room -> room.record(file)));
            StandardConsole console = StandardConsole.start(server.console(), address, terminal, () -> {});
            server.awaitEnd();
            console.finish();
        }
    }
}
