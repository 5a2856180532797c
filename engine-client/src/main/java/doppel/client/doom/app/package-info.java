/** The windowed program: its loop, where input goes, and the passage from title to game to demo and back. */
package doppel.client.doom.app;
