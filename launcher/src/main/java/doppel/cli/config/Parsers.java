package doppel.cli.config;

import picocli.CommandLine;

/** Parses the command line, a room's table and a reloaded file by the same rules. */
public final class Parsers {
    private Parsers() {}

    /** Call it once the subcommands are added, as Picocli passes settings only to those that it has. */
    public static CommandLine usual(CommandLine parser) {
        return parser.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true);
    }
}
