/** A server: its rooms, the way in to them, and the thread that steps them by the real clock. */
package doppel.server.host;
