/** Doom's part in a live broadcast. */
package doppel.server.doom.tv;
