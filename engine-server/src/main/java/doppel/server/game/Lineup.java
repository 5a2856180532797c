package doppel.server.game;

import doppel.common.state.Seat;

/**
 * For {@link Rules} that decide themselves who plays and who watches, and that have a warm-up. Where the room's
 * {@link Quorum} needs players to be ready, the world then runs meanwhile, and the rules hold the check.
 */
public interface Lineup {
    /**
     * Tells the rules of their room, before each frame.
     *
     * @param locked whether those who came as spectators must stay so
     */
    void setRoom(int maxPlayers, Quorum quorum, boolean locked);

    /** Whether someone plays, or queues to. A spectator of whom this is true gets a player's seat. */
    boolean takesPlace(Seat seat);

    /** Whether the rules still keep an absent player's place, in the game, the queue or among the spectators. */
    boolean expects(Seat seat);

    boolean isWarmingUp();

    /** Whether the world has just been made afresh for a contest. The room waits a little for everyone to load it. */
    boolean isAboutToStart();

    /** An operator wants the match to start, whoever is ready. */
    void endWarmUp();
}
