/**
 * Players without a person: scripts of inputs, and bots. A bot reads only what a client's mirror holds, and its choices
 * follow from its seed and from what it has read.
 */
package doppel.common.doom.bots;
