/**
 * A room: one game, its players, and the tic that turns their commands into everyone's frames.
 *
 * <p>{@code Room} is the one way in, and its {@code frame} is the tic. {@code RunningGame} holds the world and the rules;
 * {@code Roster} the members and their seats; {@code Broadcast} and {@code Saving} what goes out; {@code HostMigration}
 * the standbys and rivals. {@code SoloRun} steps the same game with no network.
 */
package doppel.server.room;
