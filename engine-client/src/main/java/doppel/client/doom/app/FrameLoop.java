package doppel.client.doom.app;

import doppel.client.doom.art.Art;
import doppel.client.doom.console.Console;
import doppel.client.doom.hud.Pictures;
import doppel.client.doom.launch.Launcher;
import doppel.client.doom.screen.FileNames;
import doppel.client.doom.screen.Hands;
import doppel.client.doom.screen.Notices;
import doppel.client.doom.screen.Soundtrack;
import doppel.client.doom.screen.Studio;
import doppel.client.doom.settings.Action;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.client.doom.view.GameView;
import doppel.client.doom.view.Shot;
import doppel.client.platform.Errands;
import doppel.client.platform.audio.Speakers;
import doppel.client.platform.canvas.GlCanvas;
import doppel.client.platform.gl.Image;
import doppel.client.platform.widget.Lettering;
import doppel.client.platform.widget.Menu;
import doppel.client.platform.widget.Page;
import doppel.client.platform.window.FramePacer;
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
    private final Console console = new Console();
    private final ExecutorService workers = Executors.newCachedThreadPool(FrameLoop::worker);
    private final Studio studio;
    private final Menu menu;
    private final Navigator navigator;
    private final Switchboard switchboard;
    private final Preferences preferences;
    private boolean wantsScreenshot;
    private @Nullable Page titledPage;
    private @Nullable Shot titledShot;

    FrameLoop(Launcher launcher, Settings settings, Window window, Speakers speakers) {
        this.launcher = launcher;
        this.settings = settings;
        this.window = window;
        GameView view = new GameView(this::find, settings, canvas);
        Soundtrack soundtrack = new Soundtrack(speakers, view, settings);
        Hands hands = new Hands(settings, window.sticks());
        studio = new Studio(view, soundtrack, hands, settings, new Notices(console), new Errands(workers));
        menu = new Menu(soundtrack::cue);
        navigator = new Navigator(launcher, studio, menu);
        switchboard = new Switchboard(navigator, menu, console, studio, canvas, () -> wantsScreenshot = true);
        console.print("Doppel " + Versions.PROGRAM + ". Type help for the commands.");
        console.interpretWith(new ConsoleCommands(console, navigator, studio));
        view.hud().onText(console::print);
        preferences = new Preferences(settings, window, studio.notices());
        window.listen(switchboard);
    }

    private static Thread worker(Runnable task) {
        Thread thread = new Thread(task, "errand");
        thread.setDaemon(true);
        return thread;
    }

    private Content find(Setting setting) {
        Library.Found found = launcher.library().find(setting.content(), setting.map());
        for (String note : found.notes()) {
            LoggerFactory.getLogger(FrameLoop.class).warn("{}", note);
            studio.notices().warn(note);
        }
        return found.content();
    }

    Navigator navigator() {
        return navigator;
    }

    void run() {
        FramePacer pacer = new FramePacer();
        long last = System.nanoTime();
        while (!window.isClosing() && !navigator.isQuitting() && !Thread.interrupted()) {
            long nanos = System.nanoTime();
            update(nanos);
            if (!window.isMinimised()) {
                draw((nanos - last) / 1e9);
                window.present();
            }
            last = nanos;
            pacer.await(frameCap());
        }
    }

    private int frameCap() {
        int cap = settings.get(Options.FRAME_CAP);
        int enough = window.isMinimised() ? HIDDEN_FRAME_CAP : menu.isOpen() ? MENU_FRAME_CAP : cap;
        return cap == 0 ? enough : Math.min(cap, enough);
    }

    private void update(long nanos) {
        window.poll(nanos);
        studio.errands().deliver();
        studio.hands().engage(switchboard.isSteering());
        studio.view().hud().showScores(studio.hands().isDown(Action.SCORES));
        navigator.update(nanos, window.isFocused());
        studio.soundtrack().update();
        preferences.update(nanos);
        window.captureMouse(
                !menu.isOpen() && !console.isOpen() && navigator.screen().capturesMouse());
        updateTitle();
    }

    /** The title names the map and the open page. It is put together only when either changes. */
    private void updateTitle() {
        Page page = menu.top();
        Shot shot = studio.view().shot();
        if (!Objects.equals(page, titledPage) || !Objects.equals(shot, titledShot)) {
            titledPage = page;
            titledShot = shot;
            window.setTitle(Stream.of(page == null ? "" : page.title(), navigator.status(), TITLE)
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(" - ")));
        }
    }

    private void draw(double seconds) {
        try {
            studio.view().draw(window.width(), window.height());
        } catch (RuntimeException e) {
            navigator.abandon(e);
        }
        canvas.begin(window.width(), window.height());
        navigator.screen().overlay(canvas);
        menu.draw(canvas, lettering);
        if (!wantsScreenshot) {
            studio.notices().draw(canvas, Math.min(seconds, 0.25));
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
                Path file = FileNames.unused(launcher.screenshotFolder(), "doppel", ".png");
                AtomicFile.write(file, png);
                return file;
            }
        };
        studio.errands().run(write, file -> studio.notices().tell("Screenshot: " + file), studio.notices()::warn);
    }

    @Override
    public void close() {
        preferences.close();
        navigator.close();
        studio.soundtrack().close();
        studio.view().close();
        canvas.close();
        workers.shutdown();
    }
}
