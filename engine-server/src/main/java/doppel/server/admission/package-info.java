/** The handshake, from a stranger's first packet to a seat in a room or a refusal with its reason. */
package doppel.server.admission;
