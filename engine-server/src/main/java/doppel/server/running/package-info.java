/**
 * A game as it runs, with no network and no clock, and what is recorded of it. {@code RunningGame} holds the world and
 * the rules. A room steps it for many players, and {@code SoloRun} for one.
 */
package doppel.server.running;
