/** What a server tells the programs that watch over it, on its HTTP port. */
package doppel.server.monitor;
