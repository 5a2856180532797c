package doppel.server.doom.actors;

/** How damage came about. */
public enum Cause {
    /** Something struck, shot or exploded. */
    ATTACK,
    FLOOR,
    CRUSHER,
    TELEFRAG
}
