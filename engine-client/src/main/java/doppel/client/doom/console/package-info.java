/** The drop-down console. */
package doppel.client.doom.console;
