/** What all commands' flags have in common: their valid values, their headings in the help, and the TOML file of them. */
package doppel.cli.config;
