/** What servers, clients and a lobby agree on: its addresses and its JSON. */
package doppel.common.lobby;
