package doppel.cli.serve;

import static java.util.Objects.requireNonNull;

import doppel.cli.config.ConfigOption;
import doppel.cli.config.Parsers;
import doppel.cli.config.Valid;
import doppel.cli.process.ClassArchive;
import doppel.cli.process.Terminal;
import doppel.common.DoppelException;
import doppel.common.link.Address;
import doppel.server.agones.FleetReporter;
import doppel.server.assembly.LocalServer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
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

    @Mixin
    private StandbyOptions standby = new StandbyOptions();

    @Mixin
    private AgonesOptions agones = new AgonesOptions();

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
        ConfigReload.Reading first = reading();
        List<DedicatedRoomOptions> rooms = new CopyOnWriteArrayList<>(first.rooms());
        Games games = new Games(jars);

        Optional<Address> primary = standby.primary();
        try (LocalServer server = primary.isPresent() ? OwnServers.lasting(terminal) : OwnServers.forRooms(terminal)) {
            terminal.onStop(() -> server.thread().shutDown("the server is shutting down"));
            List<RoomMaker> makers = rooms.stream()
                    .map(options -> primary.isPresent()
                            ? options.prepare(server, games, terminal)
                            : options.open(server, games, terminal, reach.port(), rooms.size() == 1))
                    .toList();
            server.run(() -> server.server().opener().makeWith(makers.get(0), temporaryRooms));
            ConfigReload reload = new ConfigReload(server, first, this::readAgain, added -> {
                if (primary.isPresent()) {
                    throw new DoppelException("a standby has only its primary's rooms");
                }
                rooms.add(added);
                added.open(server, games, terminal, reach.port(), false);
            });
            server.console()
                    .add(
                            "reload",
                            "apply what has changed in the config file",
                            () -> CompletableFuture.supplyAsync(reload::run));
            Optional<FleetReporter> fleet = agones.reporter(server, terminal);
            server.endpoints().open(reach.settings(terminal.home()));
            if (primary.isPresent()) {
                StandbyServer.start(primary.get(), reach.port(), server, makers.get(0), rooms, terminal);
            } else {
                rooms.forEach(options -> options.record(server));
            }
            fleet.ifPresent(FleetReporter::start);
            ClassArchive.refreshInBackground();
            StandardConsole console = StandardConsole.start(server, terminal, () -> {});
            if (!server.thread().ended().join()) {
                throw new DoppelException("the game has failed; see the log above");
            }
            fleet.ifPresent(FleetReporter::close);
            console.finish();
            server.server().rooms().unsaved().ifPresent(why -> {
                throw new DoppelException(why);
            });
        } finally {
            rooms.forEach(DedicatedRoomOptions::close);
        }
    }

    private ConfigReload.Reading reading() {
        CommandSpec command = requireNonNull(spec);
        List<DedicatedRoomOptions> tables = config.rooms(command, DedicatedRoomOptions::new);
        Map<String, List<String>> flags = new LinkedHashMap<>();
        command.commandLine()
                .getParseResult()
                .matchedOptionsSet()
                .forEach(option -> flags.put(option.longestName().substring(2), option.stringValues()));
        flags.keySet().removeAll(List.of("json", "verbose"));
        return new ConfigReload.Reading(tables.isEmpty() ? List.of(room) : tables, flags);
    }

    /** Parses this process's command line once more, and with it the file as it is now. */
    private ConfigReload.Reading readAgain() {
        if (!config.isGiven()) {
            throw new DoppelException("the server was started without --config");
        }
        CommandSpec own = requireNonNull(spec);
        ServeCommand again = new ServeCommand(terminal);
        CommandLine parser = Parsers.usual(new CommandLine(again));
        own.options().stream()
                .filter(OptionSpec::inherited)
                .forEach(option -> parser.getCommandSpec()
                        .addOption(OptionSpec.builder(option.names())
                                .type(boolean.class)
                                .build()));
        List<String> words = own.commandLine().getParseResult().originalArgs();
        try {
            parser.parseArgs(
                    words.subList(words.indexOf(own.name()) + 1, words.size()).toArray(String[]::new));
            return again.reading();
        } catch (CommandLine.ParameterException e) {
            throw new DoppelException(String.valueOf(e.getMessage()), e);
        }
    }
}
