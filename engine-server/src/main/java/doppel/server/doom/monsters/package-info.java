/** How monsters notice, hunt and attack: the actions of their frames. Any action is safe on any thing. */
package doppel.server.doom.monsters;
