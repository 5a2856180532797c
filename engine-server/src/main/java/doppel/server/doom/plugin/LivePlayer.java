package doppel.server.doom.plugin;

import java.util.Optional;

/** Someone in the match. Two are equal if they are the same player. It holds only during the call that it is given to. */
public interface LivePlayer {
    String name();

    /** {@code red}, {@code blue}, or empty. */
    String team();

    /** Their team, or where there are no teams their name. */
    String side();

    boolean isSpectator();

    /** False while they are waited for. */
    boolean isConnected();

    /** Empty until they have first appeared on this map. */
    Optional<Position> position();

    /** With {@link Trait#LIVES}, how many they have, the present one included. */
    int lives();

    /** Whether they are dead, with no life left. */
    boolean isOut();

    /** 0 for the dead. */
    int health();

    /** Sets a living player's health, to at least 1. */
    void setHealth(int health);

    int frags();

    /** Where frags are the score, their team gets them too. */
    void addFrags(int frags);

    int points();

    /** A team's points are its own: see {@link LiveMatch#addPoints}. */
    void addPoints(int points);

    /**
     * Gives a weapon and all the ammunition for it that can be carried.
     *
     * @param weapon fist, chainsaw, pistol, shotgun, super-shotgun, chaingun, rocket-launcher, plasma-rifle or bfg
     * @param alone whether it is put in their hands, and all others are taken away
     */
    void arm(String weapon, boolean alone);

    /** Speaks to this player alone, as the room. */
    void tell(String text);

    /** Empty if there is none. */
    String note(String key);

    /** As {@link LiveMatch#setNote}, but of this player. */
    void setNote(String key, String text);
}
