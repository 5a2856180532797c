/** The files of one game taken together, with Doom's override order, and the library that finds them on this machine. */
package doppel.common.doom.content;
