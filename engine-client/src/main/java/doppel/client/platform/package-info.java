/** What a windowed client needs of the machine, whatever the game. */
package doppel.client.platform;
