/** What a browser gets from a server: its page, the JavaScript client, and the pages of its games. */
package doppel.server.page;
