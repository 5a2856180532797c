/** The console by which an operator, or a host's own player, controls a running server. */
package doppel.server.admin;
