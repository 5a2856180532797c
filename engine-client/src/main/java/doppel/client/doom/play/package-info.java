/** Playing a live game: commands from the player's hands, the predicted view, chat, pausing and recording. */
package doppel.client.doom.play;
