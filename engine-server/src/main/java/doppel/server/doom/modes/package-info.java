/** Doppel's own modes, written against the same API as a plug-in's. */
package doppel.server.doom.modes;
