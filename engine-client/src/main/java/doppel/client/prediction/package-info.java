/** Runs a player's own commands ahead of the server, and keeps the clocks by which that and the view are timed. */
package doppel.client.prediction;
