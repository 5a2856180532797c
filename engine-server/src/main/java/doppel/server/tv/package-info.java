/** The relay of a live broadcast: it subscribes to a room once, holds the stream back, and serves it to viewers. */
package doppel.server.tv;
