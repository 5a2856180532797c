package doppel.server.game;

import doppel.common.state.Event;
import doppel.common.state.Message;
import doppel.common.state.Reference;
import doppel.common.state.Topic;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What rules may ask of their room. An event is encoded during the call, so its object can be reused. */
public interface Stage {
    /** Sends a reliable event to everyone: it arrives once and in order. */
    void announce(Event event);

    /** Sends a reliable event to the player in one seat, given by reference. */
    void tell(int seat, Event event);

    /**
     * Sends a passing event to those within range, if their budget allows it now.
     *
     * @param exceptSeat a player who has predicted it already, or {@link Reference#NONE}
     */
    void emit(Event event, int x, int y, int range, int exceptSeat);

    /** Moves everyone to another map when this tic ends, through {@link Rules#travel}. */
    void travel(String map);

    /**
     * When this tic ends, goes back to the game's last save on the present map, if that was made before a tic. Otherwise
     * it travels to the map given.
     */
    default void retry(String map, int beforeTic) {
        travel(map);
    }

    /** Sends a message to the player in one seat, or to {@link Message#ALL}. */
    <T> void send(int seat, Topic<T> topic, T body);

    /** Ends the game for everyone once this frame is sent. */
    void end(String reason);

    /**
     * Where a seat's player connects from, so that one person with many connections can be counted once. It is empty for
     * the room's bots and the absent. Compare it, but never store it: saves go to everyone.
     */
    default String household(int seat) {
        return String.valueOf(seat);
    }

    /**
     * Disconnects a player when this frame ends, and keeps them out for five minutes. The host's own player stays.
     *
     * @param what completes the sentence that starts with their name
     */
    default void expel(int seat, String what) {}

    /** Whether the room runs in the process of this seat's player. */
    default boolean isHost(int seat) {
        return false;
    }

    /** Writes a line to the log, under the room's name. */
    default void log(String news) {}

    /** Reports a finished match, for the host to keep as one object of JSON. */
    default void report(Map<String, ? extends @Nullable Object> result) {}
}
