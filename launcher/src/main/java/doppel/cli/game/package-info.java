/** Puts Doom together for the commands: its files, the options of a new game, and its two ends for the netcode. */
package doppel.cli.game;
