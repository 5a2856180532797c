/** The weapon cycle that the server runs and a client runs ahead, and a client's guess at other players' weapons. */
package doppel.common.doom.weapons;
