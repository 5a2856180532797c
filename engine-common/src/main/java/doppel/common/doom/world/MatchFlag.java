package doppel.common.doom.world;

/** The rules that a host switches on or off. */
public enum MatchFlag {
    NO_MONSTERS,
    FAST_MONSTERS,
    RESPAWNING_MONSTERS,
    /** Players on one side can hurt each other. */
    FRIENDLY_FIRE,
    /** A key that one player finds is everyone's, and outlasts death. */
    SHARED_KEYS,
    /** With more than one player, a weapon that the map placed stays for the others. */
    WEAPONS_STAY,
    /** Items come back 30 seconds after they were taken. */
    ITEMS_RESPAWN,
    /** Co-op also has the things that a map marks for multiplayer only. Deathmatch always has them. */
    MULTIPLAYER_THINGS,
    /** A player who dies in co-op keeps their weapons and ammunition. */
    KEEP_INVENTORY,
    /** Shots go where the player looks, with no help up or down. */
    FREE_AIM,
    /** In deathmatch, an exit does nothing. */
    NO_EXIT,
    /** Players take no damage. */
    GOD,
    /** Every monster hunts from the start. */
    WAKE;

    int bit() {
        return 1 << ordinal();
    }
}
