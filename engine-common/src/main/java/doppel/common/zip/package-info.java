/** Reads ZIP files that anyone may have made, under one set of rules for saves, demos and a game's own archives. */
package doppel.common.zip;
