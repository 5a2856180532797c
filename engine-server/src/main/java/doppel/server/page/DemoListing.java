package doppel.server.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.archive.DemoRecorder;
import doppel.common.archive.Meta;
import doppel.common.archive.StoredFile;
import doppel.common.game.ContentFile;
import doppel.common.web.Routes;
import doppel.common.web.WebResponse;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;

/**
 * The finished demos in a folder, as {@code /watch} lists and fetches them. One that is being recorded is left out, since
 * it would show where everyone is.
 *
 * @param locator finds a file that a demo uses, if it may be handed out
 */
public record DemoListing(Path folder, Function<ContentFile, Optional<Path>> locator) {
    public static final String LIST = "demos.json";
    public static final String DEMOS = "demos/";
    public static final String FILES = "files/";

    private static final int MOST_LISTED = 200;
    private static final WebResponse NOT_FOUND = WebResponse.text(404, "no listed demo has such a file");

    /** @param reader keeps the disk off the network's thread */
    public void addTo(Routes routes, Executor reader) {
        routes.getLater("/" + LIST, request -> CompletableFuture.supplyAsync(this::list, reader))
                .getLater(
                        "/" + DEMOS + "*", request -> CompletableFuture.supplyAsync(() -> demo(request.rest()), reader))
                .getLater(
                        "/" + FILES + "*",
                        request -> CompletableFuture.supplyAsync(() -> file(request.rest()), reader));
    }

    /** A demo's entry in the list. */
    public Map<String, Object> describe(String fileName, Meta demo) {
        return Map.of(
                "url", DEMOS + URLEncoder.encode(fileName, UTF_8).replace("+", "%20"),
                "map", demo.setting().map(),
                "mode", demo.setting().mode(),
                "players", demo.players(),
                "created", demo.created().toString(),
                "seconds", demo.length().toSeconds(),
                "files",
                        demo.setting().content().stream()
                                .filter(file -> locator.apply(file).isPresent())
                                .map(ContentFile::sha256)
                                .toList());
    }

    private List<StoredFile> listed() {
        return StoredFile.list(folder, DemoRecorder.ENDING, unreadable -> {}).stream()
                .filter(demo -> demo.meta().complete())
                .limit(MOST_LISTED)
                .toList();
    }

    private WebResponse list() {
        return WebResponse.json(Map.of(
                "demos",
                listed().stream()
                        .map(demo -> describe(nameOf(demo), demo.meta()))
                        .toList()));
    }

    private WebResponse demo(String name) {
        return listed().stream()
                .filter(demo -> nameOf(demo).equals(name))
                .findFirst()
                .map(demo -> WebResponse.file(demo.file()))
                .orElse(NOT_FOUND);
    }

    private WebResponse file(String sha256) {
        return listed().stream()
                .flatMap(demo -> demo.meta().setting().content().stream())
                .filter(file -> file.sha256().equals(sha256))
                .findFirst()
                .flatMap(locator)
                .map(WebResponse::file)
                .orElse(NOT_FOUND);
    }

    private static String nameOf(StoredFile demo) {
        return String.valueOf(demo.file().getFileName());
    }
}
