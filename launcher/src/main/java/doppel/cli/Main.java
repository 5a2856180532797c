package doppel.cli;

import doppel.cli.config.EnvironmentFlags;
import doppel.cli.config.Parsers;
import doppel.cli.process.DesktopLauncher;
import doppel.cli.process.FirstThread;
import doppel.cli.process.Home;
import doppel.cli.process.Terminal;
import doppel.cli.process.UsageException;
import doppel.cli.serve.Preload;
import doppel.client.finding.RoomLink;
import doppel.common.DoppelException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;

/** Runs the command line, and turns every failure into one message and an exit status. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Home.followVariable();
        // These are read when their libraries first load.
        System.setProperty("joml.nounsafe", "true");
        Optional<DesktopLauncher> launcher = DesktopLauncher.ofProcess();
        System.setProperty(
                "java.awt.headless",
                String.valueOf(launcher.filter(DesktopLauncher::isWindows).isEmpty()));
        System.setProperty("io.netty.noUnsafe", "true");
        // Netty would look for a hardware address, and warn where there is none, only to name channels in its logs.
        System.setProperty("io.netty.machineId", "00:00:00:00:00:00");
        if (Runtime.version().feature() >= 25) {
            System.setProperty("org.lwjgl.system.memoryBackend", "ffm");
        }
        if (args.length > 0 && args[0].equals("serve")) {
            Preload.start(List.of(args).contains("--json"));
        }
        Terminal terminal = Terminal.ofProcess();
        if (launcher.isPresent() && !Home.isOverridden()) {
            new Thread(() -> launcher.get().claimLinks(terminal.home()), "links").start();
        }
        terminal.exit(
                FirstThread.needsRestart() && DoppelCommand.mayUseGraphics(args)
                        ? FirstThread.restart(terminal, Main.class, args)
                        : run(terminal, args));
    }

    /** Returns the exit status: 0 done, 1 failed, 2 wrong usage. */
    public static int run(Terminal terminal, String... args) {
        try {
            String[] words = args.length > 0 && RoomLink.isDoppelLink(args[0])
                    ? joining(args)
                    : LauncherFlags.translate(List.of(args), terminal::warn).toArray(String[]::new);
            CommandLine line = commandLine(terminal, words);
            return line.execute(EnvironmentFlags.addTo(List.of(words), line.getCommandSpec(), terminal)
                    .toArray(String[]::new));
        } catch (RuntimeException | VirtualMachineError | LinkageError failure) {
            return terminal.fail(failure);
        } finally {
            terminal.out().flush();
        }
    }

    /** Any web page can have the desktop open a link, so what may be smuggled in behind one is never read as flags. */
    private static String[] joining(String... args) {
        if (args.length > 1) {
            throw new UsageException("a link must stand alone; to add flags, write: doppel join LINK FLAGS");
        }
        return new String[] {"join", args[0]};
    }

    private static CommandLine commandLine(Terminal terminal, String[] words) {
        CommandLine line = new CommandLine(new DoppelCommand(terminal), new Commands(terminal));
        DoppelCommand.subcommandsFor(words).forEach(line::addSubcommand);
        shortenSynopses(line);
        Parsers.usual(line)
                .setUsageHelpLongOptionsMaxWidth(26)
                .setUsageHelpWidth(100)
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setExecutionExceptionHandler((failure, command, parsed) -> terminal.fail(failure))
                .setParameterExceptionHandler((wrong, args) -> {
                    if (wrong.getCause() instanceof DoppelException inConfigFile) {
                        return terminal.fail(inConfigFile);
                    }
                    terminal.error(String.valueOf(wrong.getMessage()));
                    CommandLine.UnmatchedArgumentException.printSuggestions(wrong, terminal.err());
                    terminal.err()
                            .println("See: "
                                    + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help");
                    return CommandLine.ExitCode.USAGE;
                });
        return line;
    }

    /** Help lists every flag with its meaning, so its first line need not. */
    private static void shortenSynopses(CommandLine command) {
        command.getCommandSpec().usageMessage().abbreviateSynopsis(true);
        command.getSubcommands().values().forEach(Main::shortenSynopses);
    }

    /** Gives the terminal to each command whose constructor asks for it. */
    private record Commands(Terminal terminal) implements CommandLine.IFactory {
        @Override
        public <K> K create(Class<K> type) throws Exception {
            try {
                return type.getConstructor(Terminal.class).newInstance(terminal);
            } catch (NoSuchMethodException e) {
                return CommandLine.defaultFactory().create(type);
            }
        }
    }
}
