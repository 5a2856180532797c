/**
 * A room: one game, its players, and the tic that turns their commands into everyone's frames.
 *
 * <p>{@code Room} is the one way in, and its {@code frame} is the tic. {@code Roster} holds the members and their seats,
 * {@code Broadcast} and {@code Saving} make what goes out, and {@code HostMigration} ties the room to its standbys.
 */
package doppel.server.room;
