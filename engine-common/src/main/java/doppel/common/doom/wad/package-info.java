/** Doom's containers: WADs, ZIPs of them and PK3s, read as named lumps, and text as editors save it. */
package doppel.common.doom.wad;
