package doppel.common.doom.defs;

/**
 * @param max what a player carries without a backpack, which doubles it
 * @param perClip what the small pickup holds; a box holds five times as much
 */
public record AmmoDef(int max, int perClip) {}
