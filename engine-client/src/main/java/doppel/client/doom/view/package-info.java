/** Turns a feed into pictures: aims the camera, and draws the world and the HUD. It needs OpenGL but no window. */
package doppel.client.doom.view;
