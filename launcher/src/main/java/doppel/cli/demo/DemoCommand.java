package doppel.cli.demo;

import doppel.cli.window.WatchCommand;
import picocli.CommandLine.Command;

/** {@code doppel demo}. */
@Command(
        name = "demo",
        description = "Play, cut, fork, analyse, film, publish or repair a demo.",
        subcommands = {
            WatchCommand.class,
            CutCommand.class,
            ForkCommand.class,
            StatsCommand.class,
            VideoCommand.class,
            PublishCommand.class,
            RepairCommand.class
        })
public final class DemoCommand {}
