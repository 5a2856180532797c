package doppel.client.finding;

import doppel.common.link.Address;
import doppel.common.wire.RoomInfo;
import java.util.OptionalInt;

/**
 * A room that was found.
 *
 * @param server what its operator calls the server; may be empty
 * @param pingMillis empty if the server did not answer at its address
 */
public record FoundRoom(Source source, String server, Address address, RoomInfo room, OptionalInt pingMillis) {
    /** How it was found. */
    public enum Source {
        /** By asking at an address. */
        DIRECT,
        LAN,
        LOBBY
    }
}
