/**
 * What comes before joining: finding servers and rooms, opening a room, and fetching its files. These calls wait for the
 * network, so a window makes them on another thread.
 */
package doppel.client.finding;
