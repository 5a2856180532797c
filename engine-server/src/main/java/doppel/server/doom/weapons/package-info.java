/** Players' weapons: their frames, their ammunition and their shots. */
package doppel.server.doom.weapons;
