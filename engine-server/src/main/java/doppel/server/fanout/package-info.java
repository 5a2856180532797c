/** One stream, encoded once, for any number of links: from a room to its relays, and from a relay to its viewers. */
package doppel.server.fanout;
