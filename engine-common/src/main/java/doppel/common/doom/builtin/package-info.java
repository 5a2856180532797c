/** The maps that need no WAD, and the text format that they are written in (docs/built-in-world.md). */
package doppel.common.doom.builtin;
