package doppel.server.room;

/**
 * Says which frames a crowded room sends. While it is behind the clock it sends fewer and larger ones, so that the time
 * saved goes to the game.
 */
final class FrameSkipper {
    /** With fewer clients, sending is too small a part of a frame for skipping to help. */
    private static final int MIN_CLIENTS = 32;

    private static final int MAX_FRAMES_MERGED = 4;

    /** So far behind, sending every second frame is not enough. */
    private static final int FAR_BEHIND_FRAMES = 4;

    private int unsent;

    /** Returns how many frames this one's packets stand for; zero if it is to be skipped. */
    int next(double lateFrames, int clients) {
        int merged =
                clients < MIN_CLIENTS || lateFrames < 1 ? 1 : lateFrames < FAR_BEHIND_FRAMES ? 2 : MAX_FRAMES_MERGED;
        int frames = ++unsent < merged ? 0 : unsent;
        unsent -= frames;
        return frames;
    }
}
