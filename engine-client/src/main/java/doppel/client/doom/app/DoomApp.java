package doppel.client.doom.app;

import doppel.client.connection.Client;
import doppel.client.connection.ConnectionState;
import doppel.client.doom.demo.DemoScreen;
import doppel.client.doom.launch.Launcher;
import doppel.client.doom.launch.Prompts;
import doppel.client.doom.launch.Session;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.client.doom.settings.WindowSize;
import doppel.client.platform.Platform;
import doppel.client.platform.audio.Speakers;
import doppel.client.platform.window.Window;
import doppel.client.playback.DemoPlayer;
import doppel.common.DoppelException;
import doppel.common.Limits;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Opens the window and runs until the player quits or the thread is interrupted. Call it on the main thread. Each way in
 * throws {@link DoppelException} when there is no display or no OpenGL, and closes what it was given in any case.
 */
public final class DoomApp {
    private static final long KNOCK_NANOS = TimeUnit.SECONDS.toNanos(3);
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(2);

    private DoomApp() {}

    public static void menu(Launcher launcher) {
        run(launcher, ScreenSwitcher::leave);
    }

    /** Also throws when the session ends before it has a world. */
    public static void play(Launcher launcher, Session session) {
        try (session) {
            run(launcher, switcher -> switcher.play(session));
        }
    }

    /**
     * Plays in another's room, and throws if it refuses.
     *
     * @param watching the way in as a spectator, which a full room offers instead
     */
    public static void join(Launcher launcher, Session session, Optional<Function<Prompts, Session>> watching) {
        try (session) {
            Client client = session.client();
            knock(client);
            if (client.state().isOver()
                    && !(watching.isPresent() && client.reason().contains(Limits.ROOM_IS_FULL))) {
                throw new DoppelException(client.reason());
            }
            run(launcher, switcher -> {
                switcher.play(session);
                watching.ifPresent(switcher::ifFullOffer);
            });
        }
    }

    /**
     * Gets through the handshake first: opening a window can take longer than a server waits, and a refusal should not
     * flash one. A server that is slow to answer at all is left to the window, which shows progress.
     */
    private static void knock(Client client) {
        long start = System.nanoTime();
        client.update(start);
        while (client.state() == ConnectionState.NEGOTIATING
                || (client.state() == ConnectionState.CONNECTING && System.nanoTime() - start < KNOCK_NANOS)) {
            LockSupport.parkNanos(POLL_NANOS);
            client.update(System.nanoTime());
        }
    }

    /** The same by way of questions that the player answers in the window. */
    public static void join(
            Launcher launcher, Function<Prompts, Session> opening, Optional<Function<Prompts, Session>> watching) {
        run(launcher, switcher -> {
            switcher.play("Joining", "Connecting", opening);
            watching.ifPresent(switcher::ifFullOffer);
        });
    }

    public static void watch(Launcher launcher, DemoPlayer demo) {
        try (demo) {
            run(launcher, switcher -> switcher.watch(demo));
        }
    }

    /** Watches a demo that another thread opens, by way of questions in the window. It throws if that fails. */
    public static void watch(Launcher launcher, Function<Prompts, DemoPlayer> opening, Consumer<DemoScreen> shown) {
        run(launcher, switcher -> switcher.watch(opening, shown));
    }

    /** The name in the settings. */
    public static String playerName(Launcher launcher) {
        return Settings.load(launcher.folders().settingsFile()).playerName();
    }

    private static void run(Launcher launcher, Consumer<ScreenSwitcher> opening) {
        Settings settings = Settings.load(launcher.folders().settingsFile());
        WindowSize size = settings.get(Options.WINDOW_SIZE);
        try (Window window = Platform.find(Window.Factory.class).open(FrameLoop.TITLE, size.width(), size.height());
                Speakers speakers = Platform.find(Speakers.Factory.class).open();
                FrameLoop loop = new FrameLoop(launcher, settings, window, speakers)) {
            opening.accept(loop.switcher());
            loop.switcher().requireSuccess();
            loop.run();
        }
    }
}
