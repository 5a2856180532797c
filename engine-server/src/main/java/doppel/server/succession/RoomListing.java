package doppel.server.succession;

import java.util.Map;

/**
 * What only a room's server knows of it, and the next host must.
 *
 * @param data what listings show besides the game's own figures
 * @param temporary whether a client opened it, so that it goes when it is empty
 */
public record RoomListing(String code, Map<String, String> data, boolean temporary) {
    public static final RoomListing NONE = new RoomListing("", Map.of(), false);
}
