/** What players' weapons do to the world. Their cycle is in {@code doppel.common.doom.weapons}. */
package doppel.server.doom.weapons;
