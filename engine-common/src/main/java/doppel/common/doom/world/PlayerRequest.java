package doppel.common.doom.world;

import java.util.Optional;

/**
 * The one way in which a client asks the rules for something. It travels as a value of the player's seat, which the
 * rules take and clear. So the room limits its rate and its length, it works in a pause, and a server of release 1.0
 * takes no harm. Of two requests with one verb that wait to be sent, only the later goes.
 */
public record PlayerRequest(String verb, String argument) {
    /** With {@code on} or {@code off}. */
    public static final String READY = "ready";

    /** To play, or to queue if there is no place yet. */
    public static final String PLAY = "play";

    /** To give up one's place, in the game or in the queue. */
    public static final String WATCH = "watch";

    /** With a team's label. A spectator asks to play by it too. */
    public static final String TEAM = "team";

    /** With a colour's name. */
    public static final String COLOUR = "colour";

    /** With {@code next}, the reference of a seat, or nothing for one's own eyes. */
    public static final String FOLLOW = "follow";

    /** To end one's life. */
    public static final String KILL = "kill";

    /** With a teammate's name, or nothing for any. */
    public static final String GO_TO = "goto";

    /** With {@link WeaponPreferences}. */
    public static final String WEAPONS = "weapons";

    private static final String KEY_START = "ask.";

    /** An empty value would be no value. */
    private static final String VALUE_START = ">";

    /** Empty for a value that is no request. */
    public static Optional<PlayerRequest> of(String key, String value) {
        return key.startsWith(KEY_START) && value.startsWith(VALUE_START)
                ? Optional.of(
                        new PlayerRequest(key.substring(KEY_START.length()), value.substring(VALUE_START.length())))
                : Optional.empty();
    }

    public String key() {
        return KEY_START + verb;
    }

    public String value() {
        return VALUE_START + argument;
    }
}
