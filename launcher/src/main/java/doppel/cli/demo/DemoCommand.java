package doppel.cli.demo;

import doppel.cli.window.WatchCommand;
import picocli.CommandLine.Command;

/** {@code doppel demo}. */
@Command(
        name = "demo",
        description = "Play, cut, fork, export or repair a demo.",
        subcommands = {WatchCommand.class, ForkCommand.class, RepairCommand.class})
public final class DemoCommand {}
