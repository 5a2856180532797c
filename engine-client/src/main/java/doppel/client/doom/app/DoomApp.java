package doppel.client.doom.app;

import doppel.client.doom.launch.Launcher;
import doppel.client.doom.launch.Session;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.client.doom.settings.WindowSize;
import doppel.client.platform.audio.Speakers;
import doppel.client.platform.window.Window;
import doppel.client.playback.DemoPlayer;
import doppel.common.DoppelException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/**
 * Opens the window and runs until the player quits. Call it on the main thread. Each way in throws
 * {@link DoppelException} when there is no display or no OpenGL, and closes what it was given in any case.
 */
public final class DoomApp {
    private static final int SHUTDOWN_SECONDS = 10;

    private DoomApp() {}

    public static void menu(Launcher launcher) {
        run(launcher, Navigator::leave, () -> {});
    }

    /** Also throws when the session ends before it has a world, as a refused one does. */
    public static void play(Launcher launcher, Session session) {
        run(launcher, navigator -> navigator.begin(session), session::close);
    }

    public static void watch(Launcher launcher, DemoPlayer demo) {
        run(launcher, navigator -> navigator.show(demo), demo::close);
    }

    /** The name in the settings. */
    public static String playerName(Launcher launcher) {
        return Settings.load(launcher.settingsFile()).playerName();
    }

    private static void run(Launcher launcher, Consumer<Navigator> opening, Runnable discard) {
        Settings settings = Settings.load(launcher.settingsFile());
        CountDownLatch finished = new CountDownLatch(1);
        try (Window window = openWindow(settings, discard);
                Speakers speakers = Speakers.open();
                FrameLoop loop = new FrameLoop(launcher, settings, window, speakers)) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> quit(loop.navigator(), finished)));
            opening.accept(loop.navigator());
            loop.run();
        } finally {
            finished.countDown();
        }
    }

    private static Window openWindow(Settings settings, Runnable discard) {
        WindowSize size = settings.get(Options.WINDOW_SIZE);
        try {
            return new Window(FrameLoop.TITLE, size.width(), size.height());
        } catch (DoppelException e) {
            discard.run();
            throw e;
        }
    }

    /** Lets Ctrl+C and SIGTERM end the game as the menu does, with recordings finished and guests told. */
    private static void quit(Navigator navigator, CountDownLatch finished) {
        navigator.quit();
        try {
            if (!finished.await(SHUTDOWN_SECONDS, TimeUnit.SECONDS)) {
                LoggerFactory.getLogger(DoomApp.class).warn("the window did not close in time");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
