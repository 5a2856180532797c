package doppel.server.doom.plugin;

import java.util.List;

/**
 * A mode's rules, for Doppel's own modes and for those of plug-ins. The defaults, with the mode's {@link Trait}s, are
 * co-op and deathmatch. A method that throws is answered by its default. One instance serves every match, so its state
 * belongs in notes.
 */
public interface GameMode extends GameListener {
    /** The map's things are in place, for a warm-up, a match or a round. Nobody is there yet. */
    default void setUp(LiveMatch match) {}

    /** Whether a match waits in the warm-up for two sides, and ends when only one is left. */
    default boolean needsOpponent(LiveMatch match) {
        return false;
    }

    /** Whether someone may begin to play now. If not, they queue. */
    default boolean admits(LiveMatch match, LivePlayer player) {
        return true;
    }

    /** Chooses one of the starts, of which the usual choice is the first. If it is taken, the next serves. */
    default Position startFor(LiveMatch match, LivePlayer player, List<Position> starts) {
        return starts.get(0);
    }

    /** Whether a dead player who has a life left may begin it now. */
    default boolean mayRespawn(LiveMatch match, LivePlayer player) {
        return true;
    }

    /** Whether a player may take the item with this editor number, which they touch. */
    default boolean mayTake(LiveMatch match, LivePlayer player, int editorNumber) {
        return true;
    }

    /** With {@link Trait#FLAGS}, a player has brought the other team's flag home. */
    default void captured(LiveMatch match, LivePlayer player) {}

    /** Runs after each tic of play, also in the warm-up. */
    default void tic(LiveMatch match) {}

    /** Asked after each tic of the match. The time limit ends it too, and a tie may go into overtime. */
    default boolean isDecided(LiveMatch match) {
        return match.isAtScoreLimit();
    }

    /** The {@link LivePlayer#side()} that wins if the match ends now; empty for none. */
    default String winner(LiveMatch match) {
        return match.leader();
    }

    /** Asked when the match is over: whether a player keeps their place, or goes to the end of the queue. */
    default boolean staysOn(LiveMatch match, LivePlayer player) {
        return true;
    }
}
