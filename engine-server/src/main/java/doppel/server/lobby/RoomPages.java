package doppel.server.lobby;

import doppel.common.Versions;
import doppel.common.lobby.Advert;
import doppel.common.web.Routes;
import doppel.common.web.WebRequest;
import doppel.common.web.WebResponse;
import doppel.common.wire.RoomInfo;
import doppel.server.page.ClientPages;
import doppel.server.page.Directions;
import doppel.server.page.ServerPage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The pages of a listed room, laid out as on a server's own HTTP port. All rooms share the lobby's origin, where browsers
 * keep their players' keys, so every file is the lobby's own and a host's words go out only as JSON.
 *
 * @param server with that room alone
 */
record RoomPages(Advert server) {
    /** A browser cannot run TLS inside a WebSocket, and the lobby must not read what such a server has promised to hide. */
    static boolean takesBrowsers(Advert server) {
        return ClientPages.areBuilt()
                && server.relay()
                && server.pin().isEmpty()
                && server.protocol() == Versions.PROTOCOL;
    }

    Routes routes() {
        Routes routes = ClientPages.addTo(ServerPage.addFilesTo(new Routes()))
                .get("", request -> WebResponse.redirect(room().code() + "/join", request.query()))
                .get("/join", this::join)
                .get("/status.json", request -> WebResponse.json(status()))
                .get("/games.json", request -> WebResponse.json(List.of()))
                .get(
                        "/join.json",
                        request -> WebResponse.json(
                                new Directions(ClientPages.GAME, takesBrowsers(server), 0, false, "")));
        return routes.get("/games/*", request -> ServerPage.bundledFile(request.rest()));
    }

    private RoomInfo room() {
        return server.rooms().get(0);
    }

    /** The socket leads to a server, which may have other rooms, so the client must name this one. */
    private WebResponse join(WebRequest request) {
        if (!takesBrowsers(server) || !room().game().equals(ClientPages.GAME)) {
            return WebResponse.redirect("./", Map.of());
        }
        if (request.parameter("room").equals(room().code())) {
            return ClientPages.page();
        }
        Map<String, List<String>> query = new LinkedHashMap<>(request.query());
        query.put("room", List.of(room().code()));
        return WebResponse.redirect("join", query);
    }

    private Map<String, Object> status() {
        RoomInfo room = room();
        Map<String, Object> entry = Map.of(
                "name", room.name(),
                "code", room.code(),
                "game", room.game(),
                "map", room.map(),
                "mode", room.mode(),
                "playerCount", room.players(),
                "maxPlayers", room.maxPlayers(),
                "password", room.password());
        return Map.of("name", server.name(), "rooms", List.of(entry));
    }
}
