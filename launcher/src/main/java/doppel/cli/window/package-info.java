/** The commands that draw: they start sessions for the game's window, and answer its menus. */
package doppel.cli.window;
