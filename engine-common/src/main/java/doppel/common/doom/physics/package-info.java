/**
 * How things move through a map and what they run into. Nothing here draws a random number or changes anything but the
 * motion of the thing that moves: it reports what was touched, and the server acts on that. So a client predicts its
 * player with the very code that the server runs, {@link doppel.common.doom.physics.PlayerMovement}.
 *
 * <p>Objects here keep scratch state so as to allocate nothing. Use each from the thread that owns its world.
 */
package doppel.common.doom.physics;
