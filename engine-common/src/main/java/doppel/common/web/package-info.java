/** HTTP and WebSocket, for a server's own port and for the lobby. None of it is loaded unless it is asked for. */
package doppel.common.web;
