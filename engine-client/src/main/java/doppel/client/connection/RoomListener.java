package doppel.client.connection;

import doppel.common.state.Message;

/** Hears what happens in a room. It is called inside {@link Client#update}; what it throws is logged, and play goes on. */
public interface RoomListener {

    /** Also called for everyone who is already there, oneself included, on coming in. */
    default void playerJoined(Participant player) {}

    default void playerLeft(Participant player) {}

    /** A value that is not set is the empty text. */
    default void valueChanged(Participant player, String key, String oldValue, String newValue) {}

    default void message(Message message) {}

    /** Whether to stand by as the next host. Only a client that has offered to host is asked. */
    default boolean askedToHost() {
        return true;
    }
}
