/** Reads a command's flags from a TOML file. A key is a flag's name, so every flag can be given there. */
package doppel.cli.config;
