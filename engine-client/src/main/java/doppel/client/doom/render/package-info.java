/**
 * Draws a scene with OpenGL by the rules of Doom's software renderer. Every picture lies in one atlas of palette indexes
 * and the level in one vertex buffer. A frame walks the partition from the eye outwards, rewrites those surfaces in
 * sight that have changed, and makes one draw call for each kind of surface.
 */
package doppel.client.doom.render;
