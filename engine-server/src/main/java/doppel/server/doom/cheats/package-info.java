/** Cheats. They come as requests and are kept in the tables, so demos and saves hold them. */
package doppel.server.doom.cheats;
