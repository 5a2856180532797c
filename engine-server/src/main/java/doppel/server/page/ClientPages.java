package doppel.server.page;

import doppel.common.DoppelException;
import doppel.common.archive.AtomicFile;
import doppel.common.web.Routes;
import doppel.common.web.WebResponse;
import java.nio.file.Path;
import java.util.List;

/** The game in a browser: {@code /join} and {@code /watch}, which are one page, and its files under {@code /client/}. */
public final class ClientPages {
    /** The game that the client plays. */
    public static final String GAME = "doom";

    /** The browser module puts them here. A server that is embedded without it has none. */
    private static final String FOLDER = "/doppel/browser/site/";

    private static final String PAGE = "index.html";
    private static final String MODULE = "client.wasm.gzip";
    private static final List<String> FILES = List.of((MODULE
                    + " teavm.js snippets.js no-eval.js wasm.js main.js dom.js demos.js files.js store.js surface.js keys.js touch.js"
                    + " ticker.js client.css icon.svg")
            .split(" "));
    public static final String ABSENT =
            "this build of Doppel has no browser client; run mvn package -Dquick -DskipTests in its checkout, and start it again";

    private ClientPages() {}

    public static boolean areBuilt() {
        return ClientPages.class.getResource(FOLDER + MODULE) != null;
    }

    /** The page finds the files, the WebSocket {@code play} and {@code demos.json} beside its own address. */
    public static Routes addTo(Routes routes) {
        for (String path : List.of("/join", "/watch")) {
            routes.get(path, request -> page());
        }
        return routes.get(
                "/client/*",
                request -> areBuilt() && FILES.contains(request.rest())
                        ? resource(request.rest())
                        : WebResponse.text(404, "the client has no such file"));
    }

    public static WebResponse page() {
        return areBuilt() ? resource(PAGE).runningWebAssembly() : WebResponse.text(404, ABSENT);
    }

    /** Writes the page and its files, for any web host to serve. */
    public static void writeTo(Path folder) {
        if (!areBuilt()) {
            throw new DoppelException(ABSENT);
        }
        AtomicFile.write(folder.resolve(PAGE), resource(PAGE).body());
        FILES.forEach(name -> AtomicFile.write(
                folder.resolve("client").resolve(name), resource(name).body()));
    }

    private static WebResponse resource(String name) {
        return WebResponse.resource(ClientPages.class, FOLDER + name);
    }
}
