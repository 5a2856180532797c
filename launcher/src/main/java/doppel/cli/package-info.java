/** The {@code doppel} command: its entry point and its list of subcommands. */
package doppel.cli;
