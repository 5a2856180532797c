/** Connects to servers: the options that every client shares, and bots. */
package doppel.cli.join;
