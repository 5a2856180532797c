/** Joining a game from one's own program. */
package doppel.client.embed;
