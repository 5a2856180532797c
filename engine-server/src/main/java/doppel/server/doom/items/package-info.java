/** Pickups: what each gives, when it is refused, and whether it stays or comes back. */
package doppel.server.doom.items;
