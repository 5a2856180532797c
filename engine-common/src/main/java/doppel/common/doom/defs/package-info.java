/** Things, frames, weapons and the game's other figures as immutable data, numbered as DEHACKED numbers them. */
package doppel.common.doom.defs;
