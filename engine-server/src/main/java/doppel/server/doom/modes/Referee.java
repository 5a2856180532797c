package doppel.server.doom.modes;

import doppel.common.doom.world.AnnouncementEvent;

/** What a mode may ask of the match that it is played in. */
public interface Referee {
    void announce(AnnouncementEvent news);

    /**
     * Begins a short break, after which the map starts afresh.
     *
     * @param winner a {@link Player#side()}, or empty
     */
    void endRound(String winner);
}
