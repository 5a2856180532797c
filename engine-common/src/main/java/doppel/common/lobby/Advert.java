package doppel.common.lobby;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.common.Limits;
import doppel.common.link.Address;
import doppel.common.socket.IpAddresses;
import doppel.common.text.PlainText;
import doppel.common.wire.MalformedException;
import doppel.common.wire.RoomInfo;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A server and its rooms, as it tells a lobby and as the lobby tells everyone.
 *
 * @param host where the lobby has seen the server, or what one that it trusts has claimed; empty for the lobby's own machine
 * @param pin of its certificate; empty without TLS
 * @param relay whether it can be reached through the lobby
 */
public record Advert(
        String name, String host, int port, int protocol, String pin, boolean relay, List<RoomInfo> rooms) {
    public Advert {
        name = PlainText.line(name, Limits.NAME_CHARACTERS);
        if (port < 1
                || port > Address.MAX_PORT
                || !pin.matches("|[0-9a-f]{64}")
                || !(host.isEmpty() || IpAddresses.parse(host).isPresent())) {
            throw new MalformedException("a server needs a port from 1 to " + Address.MAX_PORT
                    + ", and any host or pin must be well formed");
        }
        rooms = List.copyOf(rooms);
    }

    public Advert withRooms(List<RoomInfo> others) {
        return new Advert(name, host, port, protocol, pin, relay, others);
    }

    /** Fields that are missing are empty, and those that are not known are skipped. */
    public static Advert read(JsonNode json) {
        return new Advert(
                json.path("name").asText(),
                json.path("host").asText(),
                json.path("port").asInt(),
                json.path("protocol").asInt(),
                json.path("pin").asText(),
                json.path("relay").asBoolean(),
                json.path("rooms").valueStream().map(Advert::readRoom).toList());
    }

    private static RoomInfo readRoom(JsonNode json) {
        Map<String, String> data = new LinkedHashMap<>();
        json.path("data").forEachEntry((key, value) -> data.put(key, value.asText()));
        return new RoomInfo(
                json.path("name").asText(),
                json.path("code").asText(),
                json.path("game").asText(),
                json.path("map").asText(),
                json.path("mode").asText(),
                json.path("playerCount").asInt(),
                json.path("maxPlayers").asInt(),
                json.path("password").asBoolean(),
                data);
    }
}
