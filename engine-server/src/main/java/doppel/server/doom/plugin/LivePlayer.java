package doppel.server.doom.plugin;

/** Someone in the match. Two are equal if they are the same player. It holds only during the call that it is given to. */
public interface LivePlayer {
    String name();

    /** {@code red}, {@code blue}, or empty. */
    String team();

    boolean isSpectator();

    /** 0 for the dead. */
    int health();

    /** Sets a living player's health, to at least 1. */
    void setHealth(int health);

    int frags();

    void addFrags(int frags);

    /**
     * Gives a weapon and all the ammunition for it that can be carried.
     *
     * @param weapon fist, chainsaw, pistol, shotgun, super-shotgun, chaingun, rocket-launcher, plasma-rifle or bfg
     * @param alone whether it is put in their hands, and all others are taken away
     */
    void arm(String weapon, boolean alone);

    /** Speaks to this player alone, as the room. */
    void tell(String text);
}
