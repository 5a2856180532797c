/** What the title, a live game and a demo have in common: how the window drives them, and what it lends them. */
package doppel.client.doom.screen;
