/** A room: one game, its players, and the tic that turns their commands into everyone's frames. */
package doppel.server.room;
