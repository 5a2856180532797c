/** The game modes: what each decides of spawning, scoring, pickups and the end. */
package doppel.server.doom.modes;
