/** What a client shows of a weapon before, or without, being told: its own player's attack, and another player's. */
package doppel.common.doom.preview;
