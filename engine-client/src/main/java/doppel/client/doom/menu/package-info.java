/** The game's menus: every page, and what each asks of the application. */
package doppel.client.doom.menu;
