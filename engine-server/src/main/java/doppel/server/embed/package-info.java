/** Hosting a game from one's own program or tests. */
package doppel.server.embed;
