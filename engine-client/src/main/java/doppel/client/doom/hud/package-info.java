/** What is drawn over the world: the player's state, messages, scores, the map, and the screens between maps. */
package doppel.client.doom.hud;
