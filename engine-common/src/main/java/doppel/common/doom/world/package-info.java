/** Typed views of the Doom game's tables and events, shared by the server, clients and bots. */
package doppel.common.doom.world;
