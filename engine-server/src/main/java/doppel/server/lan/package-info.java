/** Answers those who look for games on the local network. A server never announces itself unasked. */
package doppel.server.lan;
