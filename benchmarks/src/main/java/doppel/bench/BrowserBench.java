package doppel.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import doppel.client.doom.view.FrameCost;
import doppel.client.platform.desktop.OffscreenContext;
import doppel.common.DoppelException;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.SaveFolder;
import doppel.common.doom.bots.InputScript;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.link.Address;
import doppel.common.socket.ConnectionGate;
import doppel.common.socket.Network;
import doppel.common.text.BundledText;
import doppel.common.web.Routes;
import doppel.common.web.WebResponse;
import doppel.common.web.WebServer;
import doppel.common.web.WebSockets;
import doppel.common.wire.JsonText;
import doppel.server.admission.Bans;
import doppel.server.assembly.LocalServer;
import doppel.server.assembly.ReachSettings;
import doppel.server.doom.DoomGame;
import doppel.server.game.RoomSettings;
import doppel.server.page.ClientPages;
import doppel.server.room.Room;
import doppel.server.running.Storage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Times a first visit to the built-in world in Chromium. Then times a frame of the MAP15 walk there, beside the desktop's,
 * with the drawing left out of both.
 */
public final class BrowserBench {
    private static final String MAP = "MAP15";
    private static final Duration PATIENCE = Duration.ofMinutes(4);

    private BrowserBench() {}

    /** @param chromium the command that starts it */
    public static Map<String, Object> run(Library library, String chromium) {
        if (!ClientPages.areBuilt()) {
            throw new DoppelException(ClientPages.ABSENT);
        }
        Content content = library.open(Workbench.IWAD, List.of());
        try (ScratchFolder scratch = ScratchFolder.create()) {
            Path demo = scratch.path().resolve("walk" + DemoRecorder.ENDING);
            InputScript walk = InputScript.parse(MAP, BundledText.read(BrowserBench.class, MAP + ".inputs"));
            DoomOptions options = DoomOptions.of(Mode.COOP).withMap(MAP).with(DoomOptions.NO_MONSTERS, true);
            RecordedMatch match =
                    new RecordedMatch(library, new DoomGame(content, options), List.of(walk.once()), demo);
            match.play(Duration.ofSeconds(walk.tics() / Definitions.TICS_PER_SECOND));
            match.finish();

            double desktop;
            try (OffscreenContext unused = OffscreenContext.open()) {
                desktop = FrameCost.millisPerFrame(demo, content);
            }
            JsonNode figures = inBrowser(chromium, demo, content.paths().get(0), scratch.path());
            double browser = figures.path("millisPerFrame").asDouble();
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("map", MAP);
            fields.put("desktopMicrosPerFrame", Math.round(desktop * 1000));
            fields.put("browserMicrosPerFrame", Math.round(browser * 1000));
            fields.put("ratio", Gauges.rounded(browser / desktop));
            fields.put("firstVisitBytes", figures.path("bytes").asLong());
            fields.put(
                    "firstVisitSeconds", Gauges.rounded(figures.path("seconds").asDouble()));
            return fields;
        }
    }

    /** What frames.js reports. */
    private static JsonNode inBrowser(String chromium, Path demo, Path game, Path scratch) {
        CompletableFuture<JsonNode> result = new CompletableFuture<>();
        WebResponse page =
                WebResponse.resource(BrowserBench.class, "frames.html").runningWebAssembly();
        Routes routes = ClientPages.addTo(new Routes())
                .get("/", request -> page)
                .resource("/frames.js", BrowserBench.class, "frames.js")
                .get("/demo", request -> WebResponse.file(demo))
                .get("/game", request -> WebResponse.file(game))
                .get(
                        "/result",
                        request ->
                                WebResponse.text(200, "" + result.complete(JsonText.read(request.parameter("json")))));
        try (LocalServer builtIn = builtInWorld(scratch);
                Network network = new Network()) {
            ConnectionGate gate = ConnectionGate.plain();
            routes.links(WebSockets.PLAY, gate, builtIn.server()::accept);
            Address address = WebServer.listen(network, new Address("127.0.0.1", 0), gate, routes)
                    .address();
            Process process = start(chromium, "http://" + address + "/", scratch);
            try {
                JsonNode figures = result.applyToEither(
                                process.onExit().thenApply(ended -> failure("it ended early")), first -> first)
                        .completeOnTimeout(failure("it gave no result in time"), PATIENCE.toSeconds(), TimeUnit.SECONDS)
                        .join();
                if (figures.has("error")) {
                    throw new DoppelException("no figure from " + chromium + ": "
                            + figures.path("error").asText());
                }
                return figures;
            } finally {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly().onExit().join();
            }
        }
    }

    private static JsonNode failure(String why) {
        return JsonNodeFactory.instance.objectNode().put("error", why);
    }

    private static LocalServer builtInWorld(Path saves) {
        DoomGame game = new DoomGame(Content.builtin(), DoomOptions.of(Mode.COOP));
        LocalServer local = new LocalServer(new Bans(null), setting -> game);
        local.add(new Room(
                game,
                Optional.empty(),
                RoomSettings.DEFAULT,
                new Storage(new SaveFolder(saves), null),
                local.worker()));
        local.endpoints().offer(ReachSettings.Downloads.NONE);
        return local;
    }

    /** It has a profile of its own, resolves no names, and sees only our page, so it needs no sandbox, which root cannot have. */
    private static Process start(String chromium, String url, Path scratch) {
        try {
            return new ProcessBuilder(
                            chromium,
                            "--headless",
                            "--no-sandbox",
                            "--no-first-run",
                            "--no-proxy-server",
                            "--disable-background-networking",
                            "--disable-component-update",
                            "--disable-dev-shm-usage",
                            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                            "--use-angle=swiftshader",
                            "--enable-unsafe-swiftshader",
                            "--remote-debugging-port=0",
                            "--user-data-dir=" + scratch.resolve("profile"),
                            url)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            throw new DoppelException("cannot start " + chromium + "; install Chromium, or name it with --chromium", e);
        }
    }
}
