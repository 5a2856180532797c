/** Runs a server in this process: dedicated, or behind a window. */
package doppel.cli.serve;
