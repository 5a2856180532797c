/** What the player prefers and which keys do what, kept in one text file that they may edit. */
package doppel.client.doom.settings;
