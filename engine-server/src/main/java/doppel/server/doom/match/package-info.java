/** The match around the fighting: setting a map up, players coming and going, scores, and the way to the next map. */
package doppel.server.doom.match;
