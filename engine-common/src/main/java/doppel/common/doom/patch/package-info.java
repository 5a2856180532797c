/** DEHACKED and BEX patches: read as editors wrote them, merged, and applied to a room's definitions. */
package doppel.common.doom.patch;
