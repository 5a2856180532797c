package doppel.server.page;

import doppel.common.lobby.Entrances;
import doppel.common.web.Routes;
import doppel.common.web.WebRequest;
import doppel.common.web.WebResponse;
import doppel.server.host.Server;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Serves the server's page at {@code /}, and each running game's {@code web} folder at {@code /games/ID/}. */
public final class ServerPage {
    private static final String INDEX = "index.html";
    private static final String GAME_FOLDER = "web/";
    private static final List<String> FILES = List.of(
            "doppel.js",
            "page.js",
            "elements.js",
            "joining.js",
            "scoreboard.js",
            "spectator.js",
            "page.css",
            "icon.svg");

    /** Release 1.0 served these of Doom's files at the root, and they import one another from there. */
    private static final List<String> MOVED = List.of("scores.js", "plan.js", "radar.js", "gestures.js");

    /** No part starts with a dot, so that a path cannot leave the folder. */
    private static final Pattern GAME_PATH = Pattern.compile("([\\w-][\\w.-]*)/((?:[\\w-]+/)*[\\w-]+(?:\\.\\w+)+)?");

    private static final WebResponse NOT_FOUND = WebResponse.text(404, "no game here has such a file");

    private ServerPage() {}

    /** @param entrances may wait, and is asked off the network's thread */
    public static Routes addTo(Routes routes, Server server, Supplier<Entrances> entrances) {
        MOVED.forEach(name -> routes.resource("/" + name, ServerPage.class, "/doppel/server/doom/web/" + name));
        return addFilesTo(routes)
                .getLater(
                        "/join.json",
                        request -> CompletableFuture.supplyAsync(
                                () -> WebResponse.json(Directions.to(entrances.get(), request.peer()))))
                .getLater("/games.json", request -> games(server).thenApplyAsync(ServerPage::withPages))
                .getLater("/games/*", request -> games(server).thenApplyAsync(games -> file(games, request)));
    }

    /** The page itself, which finds all else beside its own address. */
    public static Routes addFilesTo(Routes routes) {
        FILES.forEach(name -> routes.resource("/" + name, ServerPage.class, name));
        return routes.resource("/", ServerPage.class, INDEX);
    }

    /** The file {@code GAME/NAME} of a game that comes with this build, running or not. */
    public static WebResponse bundledFile(String path) {
        Matcher parts = GAME_PATH.matcher(path);
        if (!parts.matches() || parts.group(2) == null) {
            return NOT_FOUND;
        }
        String name = "/doppel/server/" + parts.group(1) + "/" + GAME_FOLDER + parts.group(2);
        return ServerPage.class.getResource(name) == null ? NOT_FOUND : WebResponse.resource(ServerPage.class, name);
    }

    private record Shown(String game, Class<?> home) {}

    private static CompletableFuture<List<Shown>> games(Server server) {
        return server.call(() -> server.listed().stream()
                .map(room -> new Shown(room.info(server.nanos()).game(), room.gameClass()))
                .toList());
    }

    private static WebResponse withPages(List<Shown> games) {
        return WebResponse.json(games.stream()
                .filter(game -> has(game, INDEX))
                .map(Shown::game)
                .distinct()
                .toList());
    }

    private static WebResponse file(List<Shown> games, WebRequest request) {
        String path = request.rest();
        // A game's page finds its files only from within its folder.
        if (games.stream().anyMatch(game -> game.game().equals(path) && has(game, INDEX))) {
            return WebResponse.redirect(path + "/", request.query());
        }
        Matcher parts = GAME_PATH.matcher(path);
        if (!parts.matches()) {
            return NOT_FOUND;
        }
        String name = Objects.requireNonNullElse(parts.group(2), INDEX);
        return games.stream()
                .filter(game -> game.game().equals(parts.group(1)) && has(game, name))
                .findFirst()
                .map(game -> WebResponse.resource(game.home(), GAME_FOLDER + name))
                .orElse(NOT_FOUND);
    }

    private static boolean has(Shown game, String name) {
        return game.home().getResource(GAME_FOLDER + name) != null;
    }
}
