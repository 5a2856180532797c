/** The lobby, which lists servers and relays to those that cannot be reached, and a server's side of it. */
package doppel.server.lobby;
