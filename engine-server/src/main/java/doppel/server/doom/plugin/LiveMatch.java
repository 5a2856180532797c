package doppel.server.doom.plugin;

import java.util.List;

/** The match being played. It holds only during the call that it is given to. */
public interface LiveMatch {
    String map();

    String mode();

    /** Whether what happens now counts, as it does not in the warm-up. */
    boolean isLive();

    /** Those who play now, without spectators. */
    List<LivePlayer> players();

    /** Speaks to everyone, as the room. */
    void say(String text);

    /** Ends the map as it stands. */
    void end();

    /** Empty if there is none. */
    String note(String key);

    /** Keeps a line of text in the world until the next map. The key has no equals sign, and the empty text removes it. */
    void setNote(String key, String text);
}
