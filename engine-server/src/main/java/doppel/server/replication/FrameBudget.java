package doppel.server.replication;

/**
 * What a room lets each client be sent in one go.
 *
 * @param frames how many frames' worth, which is more than one when the last were skipped
 * @param unlimited for a game's last frame, so that a slow client too sees how it ended
 */
public record FrameBudget(int bytesPerSecond, int frames, boolean unlimited) {}
