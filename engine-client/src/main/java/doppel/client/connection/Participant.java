package doppel.client.connection;

import doppel.common.Internal;
import java.util.Map;

/**
 * Someone in a room.
 *
 * @param id the reference to their seat, by which messages name them
 * @param number their seat's number, from 0, which they keep when they leave and return
 * @param active whether they are connected and in play
 * @param host whether the room runs in their process
 */
public record Participant(
        int id,
        int number,
        String name,
        int pingMillis,
        boolean active,
        boolean spectator,
        boolean host,
        Map<String, String> values) {
    @Internal
    public Participant {}
}
