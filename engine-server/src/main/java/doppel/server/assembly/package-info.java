/** Puts a whole server together: its thread, its console, and the ways in which it is reached and found. */
package doppel.server.assembly;
