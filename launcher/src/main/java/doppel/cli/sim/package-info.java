/** Runs the game with no network and no window. */
package doppel.cli.sim;
