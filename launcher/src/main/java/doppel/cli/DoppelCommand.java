package doppel.cli;

import static java.util.Objects.requireNonNull;

import doppel.cli.bench.BenchCommand;
import doppel.cli.demo.DemoCommand;
import doppel.cli.files.DumpCommand;
import doppel.cli.files.InfoCommand;
import doppel.cli.files.VerifyCommand;
import doppel.cli.join.AdminCommand;
import doppel.cli.join.BotsCommand;
import doppel.cli.join.ServersCommand;
import doppel.cli.process.Terminal;
import doppel.cli.serve.LobbyCommand;
import doppel.cli.serve.ServeCommand;
import doppel.cli.serve.StorageOptions;
import doppel.cli.serve.TvCommand;
import doppel.cli.sim.SimCommand;
import doppel.cli.window.HostCommand;
import doppel.cli.window.JoinCommand;
import doppel.cli.window.PlayCommand;
import doppel.cli.window.ShotCommand;
import doppel.cli.window.WindowLauncher;
import doppel.common.Versions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The command with no subcommand, and the options that all share. */
@Command(
        name = "doppel",
        description = {
            "A multiplayer engine for Doom-format worlds.",
            "With no command it opens the main menu, or the save, demo or WAD given."
        },
        version = "Doppel " + Versions.PROGRAM + ", protocol " + Versions.PROTOCOL + ", format " + Versions.FORMAT,
        sortOptions = false)
@SuppressWarnings("UnusedVariable") // Picocli reads the help and version flags.
final class DoppelCommand implements Runnable {
    private static final List<Class<?>> SUBCOMMANDS = List.of(
            PlayCommand.class,
            HostCommand.class,
            JoinCommand.class,
            ServeCommand.class,
            TvCommand.class,
            ServersCommand.class,
            LobbyCommand.class,
            AdminCommand.class,
            BotsCommand.class,
            SimCommand.class,
            ShotCommand.class,
            InfoCommand.class,
            VerifyCommand.class,
            DumpCommand.class,
            DemoCommand.class,
            BenchCommand.class,
            CompletionCommand.class);

    private static final Set<String> WITHOUT_GRAPHICS =
            Set.of("serve", "tv", "servers", "lobby", "admin", "bots", "sim", "info", "verify", "dump", "completion");

    private final Terminal terminal;

    @Spec
    private @Nullable CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A save, a demo or a WAD to open.")
    private @Nullable Path file;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = 102,
            description = "Show this help.")
    private boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the program, protocol and format versions.")
    private boolean version;

    /**
     * The subcommand that the first word names, or else all: reading every one's options takes a third of a second.
     * Completion describes them all, so it gets all.
     */
    static List<Class<?>> subcommandsFor(String... words) {
        List<Class<?>> named = SUBCOMMANDS.stream()
                .filter(type -> words.length > 0
                        && type != CompletionCommand.class
                        && type.getAnnotation(Command.class).name().equals(words[0]))
                .toList();
        return named.isEmpty() ? SUBCOMMANDS : named;
    }

    static boolean mayUseGraphics(String... words) {
        return words.length == 0 || !WITHOUT_GRAPHICS.contains(words[0]);
    }

    DoppelCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Option(
            names = "--json",
            scope = ScopeType.INHERIT,
            order = 100,
            description = "Print each result as one line of JSON.")
    void json(boolean on) {
        if (on) {
            terminal.useJson();
        }
    }

    @Option(
            names = "--verbose",
            scope = ScopeType.INHERIT,
            order = 101,
            description = "Show stack traces with failures.")
    void verbose(boolean on) {
        if (on) {
            terminal.beVerbose();
        }
    }

    @Override
    public void run() {
        if (file != null && file.toString().matches("[a-z]+") && !Files.exists(file)) {
            throw new CommandLine.UnmatchedArgumentException(
                    requireNonNull(spec).commandLine(), List.of(file.toString()));
        }
        new WindowLauncher(terminal, new StorageOptions()).open(file);
    }
}
