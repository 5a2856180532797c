/** The window and what comes in through it: keyboard, mouse and gamepad. Everything here runs on the main thread. */
package doppel.client.platform.window;
