/** A live connection to a room: the handshake, the mirror, commands and their clock. It needs no graphics library. */
package doppel.client.connection;
