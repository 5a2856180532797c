package doppel.server.doom.plugin;

import java.util.List;

/** The match being played. It holds only during the call that it is given to. */
public interface LiveMatch {
    int TICS_PER_SECOND = 35;

    String map();

    String mode();

    /** Whether a switch of the rules is on, by its key in the config file, such as {@code friendly-fire}. */
    boolean isOn(String key);

    /** Whether the match has yet to start. */
    boolean isWarmingUp();

    /** Whether what happens now counts, as it does not in the warm-up or between rounds. */
    boolean isLive();

    /** Tics since the map last started afresh, for a warm-up, a match or a round. */
    int tic();

    /** Those who have a place in play, also if their link has broken for a few seconds. */
    List<LivePlayer> players();

    /** Those who wait for a place. */
    List<LivePlayer> queue();

    /** The map's deathmatch starts, or else its others. */
    List<Position> starts();

    /** Puts a thing with this editor number on the floor, such as 2028 for a lamp. */
    void spawn(int editorNumber, Position position);

    /** Adds to the score of {@code red} or {@code blue}. The empty team has none. */
    void addPoints(String team, int points);

    /** Whether a side has reached {@code score-limit}, or where frags are the score {@code frag-limit}. */
    boolean isAtScoreLimit();

    /** The {@link LivePlayer#side()} with the best score; empty for a tie, and in a campaign. */
    String leader();

    /** Once the match is over, the side that has won; empty for none. */
    String winner();

    /** Speaks to everyone, as the room. */
    void say(String text);

    /** If the match is live, begins a short break, after which the map starts afresh. The winner may be empty. */
    void endRound(String winner);

    /** Ends the map as it stands. */
    void end();

    /** Empty if there is none. */
    String note(String key);

    /**
     * Keeps a line of text in the world until the warm-up or the match is over. The key has no equals sign, and the empty
     * text removes it.
     */
    void setNote(String key, String text);
}
