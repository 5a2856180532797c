/** The server that waits inside a willing client, to host the game when its host is lost. */
package doppel.server.standby;
