/** The Doom game as a room runs it: the assembly of its rules, and the options that a new game starts with. */
package doppel.server.doom;
