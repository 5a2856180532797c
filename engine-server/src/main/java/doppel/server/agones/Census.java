package doppel.server.agones;

import doppel.server.host.OpenRoom;
import doppel.server.host.Server;
import doppel.server.room.Room;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A server's rooms at one moment.
 *
 * @param players people in play, without spectators and the server's bots
 * @param frames the frame number of each room that has clients, and so must step, by its name
 */
record Census(int players, int places, Map<String, Integer> frames) {
    static final Census NONE = new Census(0, 0, Map.of());

    /** Call it on the server's thread. */
    static Census of(Server server) {
        List<Room> rooms = server.rooms().all().stream().map(OpenRoom::room).toList();
        return new Census(
                rooms.stream().mapToInt(Room::playerCount).sum(),
                rooms.stream().mapToInt(room -> room.settings().maxPlayers()).sum(),
                rooms.stream()
                        .filter(room -> !room.isEmpty())
                        .collect(Collectors.toMap(room -> room.settings().name(), Room::frame)));
    }

    boolean hasSteppedSince(Census earlier) {
        return frames.entrySet().stream().noneMatch(earlier.frames.entrySet()::contains);
    }
}
