/**
 * How a bot finds its way: a graph of waypoints that all bots on a map share, and each bot's own reading of what it can
 * pass now, or after working a door or a lift. Lengths here are in map units. Arithmetic keeps to operations that give
 * the same result on every JVM.
 */
package doppel.common.doom.bots.route;
