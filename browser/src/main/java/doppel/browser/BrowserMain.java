package doppel.browser;

import doppel.browser.platform.BrowserFiles;
import doppel.browser.platform.PageHost;
import doppel.browser.platform.WebPlatform;
import doppel.client.doom.view.FrameCost;
import doppel.client.platform.Background;
import doppel.client.platform.canvas.Text;
import doppel.common.archive.AtomicFile;
import doppel.common.archive.DemoRecorder;
import doppel.common.doom.content.Library;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/** What the WebAssembly exports. A page calls {@link #join} or {@link #watch}, once. */
public final class BrowserMain {
    private static @Nullable ServerVisit visit;
    private static @Nullable DemoShowing showing;

    private BrowserMain() {}

    /** TeaVM asks for one. */
    public static void main(String[] arguments) {}

    /** @param socket the URL of the server's WebSocket */
    @JSExport
    public static void join(PageHost page, String socket) {
        start(page, launcher -> {
            visit = new ServerVisit(page, launcher, socket);
            visit.run();
        });
    }

    /**
     * @param demo a URL, or with {@code isStored} a path among the browser's files
     * @param offered the hashes of the files that lie in {@code files/} beside the page, with spaces between
     */
    @JSExport
    public static void watch(PageHost page, String demo, boolean isStored, String offered) {
        start(page, launcher -> {
            showing = new DemoShowing(page, launcher);
            showing.run(demo, isStored, offered);
        });
    }

    /** How many of the server's acknowledgements differed from the prediction, and how many commands were sent. */
    @JSExport
    public static String netStats() {
        return visit == null ? "{}" : visit.netStats();
    }

    /** The parameters of a link to what the demo is showing, as JSON. */
    @JSExport
    public static String moment() {
        return showing == null ? "{}" : showing.moment();
    }

    /** For {@code doppel bench browser}: ends the page with the milliseconds that a frame of a demo takes, as its reason. */
    @JSExport
    public static void timeFrames(PageHost page, String demoUrl, String gameUrl) {
        WebPlatform.install(page);
        new Thread(() -> {
                    try {
                        Path demo = Path.of("/bench/walk" + DemoRecorder.ENDING);
                        Path game = Path.of("/bench/game.wad");
                        AtomicFile.write(demo, DemoShowing.download(page, demoUrl, Integer.MAX_VALUE, bytes -> {}));
                        AtomicFile.write(game, DemoShowing.download(page, gameUrl, Integer.MAX_VALUE, bytes -> {}));
                        page.ended(Double.toString(FrameCost.millisPerFrame(demo, Library.openExactly(game))));
                    } catch (RuntimeException e) {
                        page.ended(Background.describe(e));
                    }
                })
                .start();
    }

    private static void start(PageHost page, Consumer<PageLauncher> work) {
        WebPlatform.install(page);
        BrowserFiles files = new BrowserFiles(page.getStore());
        new Thread(files::keepStoring, "storage").start();
        new Thread(() -> run(page, files, work), "window").start();
    }

    private static void run(PageHost page, BrowserFiles files, Consumer<PageLauncher> work) {
        String reason = "";
        try {
            work.accept(new PageLauncher(files));
        } catch (RuntimeException | Error e) {
            reason = Text.capitalised(Background.describe(e));
        }
        files.storeNow();
        page.ended(reason);
    }
}
