/** What a game tells both ends of the netcode about itself, beyond its tables. */
package doppel.common.game;
