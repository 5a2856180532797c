/** A map as its file describes it, and the fixed geometry that is built from its lines. */
package doppel.common.doom.map;
