/** The subcommands of {@code doppel demo}. */
package doppel.cli.demo;
