/** The world as it is shown between tics: smoothed things, passing effects and the point of view. No OpenGL. */
package doppel.client.doom.scene;
