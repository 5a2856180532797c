/**
 * Doom's client. {@code DoomClient} is all that a program needs to join a game, and uses no graphics library. A package
 * uses only those in the rows below its own.
 *
 * <ul>
 *   <li>{@code app}: the window's loop, which shows one screen at a time under the menus and the console.
 *   <li>{@code play} and {@code demo}, the screens of a live game and a recording; and {@code menu}.
 *   <li>{@code screen}, what a screen is and is lent; and {@code launch}, what is asked of the program around the client.
 *   <li>{@code view}: the picture of a feed, with or without a window.
 *   <li>{@code render}, {@code hud} and {@code audio}: the world, what is over it, and its sound.
 *   <li>{@code scene}, {@code art} and {@code settings}, which need no OpenGL.
 * </ul>
 */
package doppel.client.doom;
