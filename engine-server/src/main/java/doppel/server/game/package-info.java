/** The few interfaces through which a room runs a game. All are called on the room's thread. */
package doppel.server.game;
