package doppel.cli.serve;

import static java.util.Objects.requireNonNull;

import doppel.cli.config.ConfigOption;
import doppel.cli.config.Valid;
import doppel.cli.process.Terminal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code doppel serve}. */
@Command(
        name = "serve",
        sortOptions = false,
        preprocessor = ConfigOption.Reader.class,
        description = "Run a dedicated server. Type help at its console for the commands.")
public final class ServeCommand implements Runnable {
    private final Terminal terminal;

    @Spec
    private @Nullable CommandSpec spec;

    @Mixin
    private ConfigOption config = new ConfigOption();

    @Mixin
    private DedicatedRoomOptions room = new DedicatedRoomOptions();

    @Mixin
    private ReachOptions reach = new ReachOptions();

    @Option(names = "--game-jar", paramLabel = "JAR", description = "A jar that provides games. May be repeated.")
    private List<Path> jars = new ArrayList<>();

    @Option(
            names = "--allow-create",
            paramLabel = "N",
            converter = Valid.Count.class,
            description = "Let players open up to N temporary rooms.")
    private int temporaryRooms;

    public ServeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        List<DedicatedRoomOptions> tables = config.rooms(requireNonNull(spec), DedicatedRoomOptions::new);
        List<DedicatedRoomOptions> rooms = tables.isEmpty() ? List.of(room) : tables;
        Games games = new Games(jars);

        try (LocalServer server = new LocalServer(terminal)) {
            terminal.onStop(() -> server.shutDown("the server is shutting down"));
            List<RoomMaker> makers = rooms.stream()
                    .map(options -> options.open(server, games, terminal))
                    .toList();
            server.run(() -> server.server().opener().makeWith(makers.get(0), temporaryRooms));
            Listening listening = server.listen(reach);
            rooms.forEach(options -> options.record(server));
            StandardConsole console = StandardConsole.start(server.console(), listening, terminal, () -> {});
            server.awaitEnd();
            console.finish();
        }
    }
}
