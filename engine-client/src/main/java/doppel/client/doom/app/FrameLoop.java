package doppel.client.doom.app;

import doppel.client.doom.art.Art;
import doppel.client.doom.hud.Pictures;
import doppel.client.doom.launch.Launcher;
import doppel.client.doom.screen.FileNames;
import doppel.client.doom.screen.GameConsole;
import doppel.client.doom.screen.Notices;
import doppel.client.doom.screen.PlayerInput;
import doppel.client.doom.screen.ScreenContext;
import doppel.client.doom.screen.Soundtrack;
import doppel.client.doom.settings.KeyAction;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.client.doom.view.GameView;
import doppel.client.doom.view.Shot;
import doppel.client.platform.Background;
import doppel.client.platform.audio.Speakers;
import doppel.client.platform.canvas.GlCanvas;
import doppel.client.platform.gl.Image;
import doppel.client.platform.widget.Lettering;
import doppel.client.platform.widget.Menu;
import doppel.client.platform.widget.Page;
import doppel.client.platform.window.Window;
import doppel.common.Versions;
import doppel.common.archive.AtomicFile;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.defs.Definitions;
import doppel.common.game.Setting;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Puts the client's parts together, and runs them once for each picture: input, the feed, then drawing. */
final class FrameLoop implements AutoCloseable {
    static final String TITLE = "Doppel";
    private static final int MENU_FRAME_CAP = 60;
    private static final int HIDDEN_FRAME_CAP = Definitions.TICS_PER_SECOND;

    private final Launcher launcher;
    private final Settings settings;
    private final Window window;
    private final GlCanvas canvas = new GlCanvas();
    private final Lettering lettering = new Pictures(new Art(Content.builtin())).lettering();
    private final GameConsole console = new GameConsole();
    private final ExecutorService workers = Executors.newCachedThreadPool(FrameLoop::worker);
    private final ScreenContext context;
    private final Menu menu;
    private final ScreenSwitcher switcher;
    private final InputRouter router;
    private final SettingsSync settingsSync;
    private boolean wantsScreenshot;
    private @Nullable Page titledPage;
    private @Nullable Shot titledShot;

    FrameLoop(Launcher launcher, Settings settings, Window window, Speakers speakers) {
        this.launcher = launcher;
        this.settings = settings;
        this.window = window;
        GameView view = new GameView(this::find, settings, canvas);
        Soundtrack soundtrack = new Soundtrack(speakers, view, settings);
        PlayerInput input = new PlayerInput(settings, window.sticks());
        context = new ScreenContext(view, soundtrack, input, settings, new Notices(console), new Background(workers));
        menu = new Menu(soundtrack::cue);
        switcher = new ScreenSwitcher(launcher, context, menu, window::setClipboard);
        router = new InputRouter(switcher, menu, console, context, canvas, () -> wantsScreenshot = true);
        console.print("Doppel " + Versions.PROGRAM + ". Type help for the commands.");

        view.hud().onText(console::print);
        settingsSync = new SettingsSync(settings, window, context.notices());
        window.listen(router);
    }

    private static Thread worker(Runnable task) {
        Thread thread = new Thread(task, "background");
        thread.setDaemon(true);
        return thread;
    }

    private Content find(Setting setting) {
        Library.Found found = launcher.library().find(setting.content(), setting.map());
        for (String note : found.notes()) {
            LoggerFactory.getLogger(FrameLoop.class).warn("{}", note);
            context.notices().warn(note);
        }
        return found.content();
    }

    ScreenSwitcher switcher() {
        return switcher;
    }

    void run() {

        long last = System.nanoTime();
        while (!window.isClosing() && !switcher.isQuitting() && !Thread.interrupted()) {
            long nanos = System.nanoTime();
            router.update((nanos - last) / 1e9);
            update(nanos);
            if (!window.isMinimised()) {
                draw((nanos - last) / 1e9);
                window.present();
            }
            last = nanos;
            window.awaitFrame(frameCap());
        }
    }

    private int frameCap() {
        int cap = settings.get(Options.FRAME_CAP);
        int enough = window.isMinimised() ? HIDDEN_FRAME_CAP : menu.isOpen() ? MENU_FRAME_CAP : cap;
        return cap == 0 ? enough : Math.min(cap, enough);
    }

    private void update(long nanos) {
        window.poll(nanos);
        context.background().deliver();
        context.input().engage(router.isSteering());
        context.view().hud().showScores(context.input().isDown(KeyAction.SCORES));
        switcher.update(nanos, window.isFocused() && !console.isOpen());
        context.soundtrack().update();
        settingsSync.update(nanos);
        window.captureMouse(
                !menu.isOpen() && !console.isOpen() && switcher.screen().capturesMouse());
        window.setTyping(
                console.isOpen() || menu.isTyping() || switcher.screen().isTyping());
        updateTitle();
    }

    /** The title names the map and the open page. It is put together only when either changes. */
    private void updateTitle() {
        Page page = menu.top();
        Shot shot = context.view().shot();
        if (!Objects.equals(page, titledPage) || !Objects.equals(shot, titledShot)) {
            titledPage = page;
            titledShot = shot;
            window.setTitle(Stream.of(
                            page == null ? "" : page.title(), switcher.screen().status(), TITLE)
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(" - ")));
        }
    }

    private void draw(double seconds) {
        try {
            context.view().draw(window.width(), window.height());
        } catch (RuntimeException e) {
            switcher.abandon(e);
        }
        canvas.begin(window.width(), window.height());
        switcher.screen().overlay(canvas);
        menu.draw(canvas, lettering);
        if (!wantsScreenshot) {
            context.notices().draw(canvas, Math.min(seconds, 0.25));
        }
        console.draw(canvas, seconds);
        canvas.end();
        if (wantsScreenshot) {
            wantsScreenshot = false;
            keep(Image.capture(window.width(), window.height()));
        }
    }

    private void keep(Image screenshot) {
        Supplier<Path> write = () -> {
            byte[] png = screenshot.png();
            // Two keys in one second must not choose the same name.
            synchronized (workers) {
                Path file = FileNames.unused(launcher.folders().screenshots(), "doppel", ".png");
                AtomicFile.write(file, png);
                return file;
            }
        };
        context.background().run(write, file -> context.notices().tell("Screenshot: " + file), context.notices()::warn);
    }

    @Override
    public void close() {
        settingsSync.close();
        switcher.close();
        context.soundtrack().close();
        context.view().close();
        canvas.close();
        workers.shutdown();
    }
}
