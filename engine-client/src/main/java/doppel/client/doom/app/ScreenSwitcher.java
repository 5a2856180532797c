package doppel.client.doom.app;

import static java.util.Objects.requireNonNull;

import doppel.client.doom.demo.DemoScreen;
import doppel.client.doom.launch.JoinRequest;
import doppel.client.doom.launch.Launcher;
import doppel.client.doom.launch.ListenServer;
import doppel.client.doom.launch.Prompts;
import doppel.client.doom.launch.Session;
import doppel.client.doom.menu.MenuContext;
import doppel.client.doom.menu.Menus;
import doppel.client.doom.play.LiveGame;
import doppel.client.doom.screen.Screen;
import doppel.client.doom.screen.ScreenContext;
import doppel.client.doom.screen.SessionScreen;
import doppel.client.platform.Background;
import doppel.client.platform.widget.Menu;
import doppel.client.playback.DemoPlayer;
import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.SaveFile;
import doppel.common.doom.world.PlayerRequest;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Goes from one screen to the next. The old screen stays until the new one is ready. */
final class ScreenSwitcher implements AutoCloseable {
    private final Launcher launcher;
    private final ScreenContext context;
    private final Menu menu;
    private final Menus menus;
    private final FileFollower files;
    private Screen screen;
    private @Nullable Loading loading;

    private boolean quitting;

    ScreenSwitcher(Launcher launcher, ScreenContext context, Menu menu, Consumer<String> clipboard) {
        this.launcher = launcher;
        this.context = context;
        this.menu = menu;
        files = new FileFollower(context, menu);
        screen = new TitleScreen(context);
        menus = new Menus(new MenuContext(
                menu,
                new MenuActions(this, launcher, context, menu, clipboard),
                context.settings(),
                new InstalledGames(launcher.library(), launcher.folders().games(), context.settings()),
                launcher.storedGames(),
                launcher.browser(),
                context.background()));
    }

    Screen screen() {
        return screen;
    }

    Menus menus() {
        return menus;
    }

    Optional<LiveGame> game() {
        return screen instanceof LiveGame game ? Optional.of(game) : Optional.empty();
    }

    /** That of the game or the broadcast on the screen. */
    Optional<Session> session() {
        return screen instanceof SessionScreen joined ? Optional.of(joined.session()) : Optional.empty();
    }

    /** The server of the game on the screen, if it is this player's. */
    Optional<ListenServer> host() {
        return game().flatMap(game -> game.session().host());
    }

    /** What is being loaded was asked for on the command line, so its failure is the command's. */
    void requireSuccess() {
        if (loading != null) {
            loading.failureIsFatal = true;
        }
    }

    /** Goes to a game that another thread opens. */
    void play(String title, String step, Function<Prompts, Session> opening) {
        load(title, step, prompts -> pending(opening.apply(prompts)));
    }

    void play(Session session) {
        beginLoading(session.host().isPresent() ? "Loading" : "Joining", "Connecting")
                .opened(pending(session));
    }

    void join(JoinRequest request) {
        play("Joining", "Connecting to " + request.address(), prompts -> launcher.join(request, prompts));
        if (!request.spectate()) {
            ifFullOffer(prompts -> launcher.join(request.asSpectator(), prompts));
        }
    }

    /** Has the room that is being joined offer to watch, if it turns out to be full. */
    void ifFullOffer(Function<Prompts, Session> watching) {
        requireNonNull(loading).watching = watching;
    }

    private void joinToWatch(Function<Prompts, Session> opening, boolean queues) {
        play("Joining", "Connecting as a spectator", opening);
        requireNonNull(loading).queues = queues;
    }

    /** @param prepared is given the session before it is shown, to open it to others */
    void resume(Path save, UnaryOperator<Session> prepared) {
        String name = context.settings().playerName();
        play("Loading", "Opening " + save.getFileName(), prompts -> prepared.apply(launcher.load(save, name)));
    }

    void watch(Path file) {
        load("Loading", "Opening " + file.getFileName(), prompts -> pending(launcher.openDemo(file)));
    }

    void watch(DemoPlayer demo) {
        enter(pending(demo));
    }

    /** Goes to a demo that another thread opens. */
    void watch(Function<Prompts, DemoPlayer> opening, Consumer<DemoScreen> shown) {
        load("Loading", "Opening the demo", prompts -> pending(opening.apply(prompts), shown));
    }

    /** Opens what the player dropped onto the window, unless that would end a game. */
    void open(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        if (game().isPresent() || loading != null) {
            context.notices().warn("Leave this game before opening " + file.getFileName() + ".");
        } else if (name.endsWith(DemoRecorder.ENDING)) {
            watch(file);
        } else if (name.endsWith(SaveFile.ENDING)) {
            resume(file, UnaryOperator.identity());
        } else {
            menus.openNewGame(file);
        }
    }

    private PendingScreen pending(Session session) {
        return new PendingScreen.Game(session, launcher.folders().demos());
    }

    private PendingScreen pending(DemoPlayer demo) {
        return pending(demo, screen -> {});
    }

    private PendingScreen pending(DemoPlayer demo, Consumer<DemoScreen> shown) {
        return new PendingScreen.Replay(
                demo,
                launcher.canHost() ? Optional.of(seat -> takeOver(demo, seat)) : Optional.empty(),
                launcher.clipWriter().map(writer -> new ClipSaving(writer, context, menu, menus)::offer),
                shown);
    }

    private void takeOver(DemoPlayer demo, int watchedSeat) {
        // The demo belongs to this thread, so the game is made from it here.
        Loading begun = beginLoading("Taking over", "Starting a game from this moment");
        try {
            begun.opened(pending(
                    launcher.takeOver(demo, watchedSeat, context.settings().playerName())));
        } catch (DoppelException e) {
            begun.failed(Background.describe(e));
        }
    }

    private void load(String title, String step, Function<Prompts, PendingScreen> opening) {
        Loading begun = beginLoading(title, step);

        context.background().run(() -> opening.apply(begun.prompts()), begun::opened, begun::failed);
    }

    private Loading beginLoading(String title, String step) {
        stopLoading();
        loading = new Loading(new BackgroundJob(menu, context.background(), title, step));
        return loading;
    }

    private void stopLoading() {
        if (loading != null) {
            loading.cancel();
        }
        loading = null;
    }

    void update(long nanos, boolean attended) {
        if (loading != null) {
            await(loading, nanos);
        }
        try {
            screen.update(nanos, attended && !menu.isOpen());
            files.update(screen instanceof SessionScreen joined ? joined : null);
        } catch (RuntimeException e) {
            abandon(e);
        }
    }

    private void await(Loading awaited, long nanos) {

        try {
            PendingScreen ready = awaited.advance(nanos);
            if (ready != null) {
                stopLoading();
                enter(ready);
                game().filter(game -> awaited.queues)
                        .ifPresent(game -> game.ask(new PlayerRequest(PlayerRequest.PLAY, "")));
            } else if (awaited.isCancelled()) {
                backOut();
            }
        } catch (DoppelException e) {
            String reason = Background.describe(e);
            Function<Prompts, Session> instead = awaited.watching;
            if (instead != null && reason.contains(Limits.ROOM_IS_FULL)) {
                backOut();
                menus.offerToWatch(reason, wantsPlace -> joinToWatch(instead, wantsPlace));
            } else if (awaited.failureIsFatal || !launcher.hasTitle()) {
                throw e;
            } else {
                backOut();
                menus.complain(reason);
            }
        }
    }

    /** A window that was opened for a game or a demo has no menu to go back to. */
    private void backOut() {
        stopLoading();
        if (!menu.isOpen() && screen instanceof TitleScreen) {
            leave();
        }
    }

    private void enter(PendingScreen next) {
        clear();
        try {
            screen = next.show(context);
        } catch (DoppelException e) {
            next.close();
            throw e;
        }
    }

    /** Gives up a screen that cannot go on, and says why. */
    void abandon(RuntimeException cause) {
        if (screen instanceof TitleScreen) {
            throw cause;
        }
        if (loading != null) {
            // The player is on the way elsewhere, which may be why this ended: a second login replaces the first.
            screen.close();
            screen = new TitleScreen(context);
            return;
        }
        if (!launcher.hasTitle()) {
            throw cause;
        }
        String title = screen instanceof DemoScreen
                ? "The demo stopped"
                : host().isPresent() ? "The game stopped" : "Disconnected";
        Optional<Session> lost = session();
        leave();
        menus.tellOfEnd(
                title,
                Background.describe(cause),
                lost.flatMap(Session::lastSave).map(save -> () -> resume(save, UnaryOperator.identity())),
                lost.flatMap(Session::rejoining).map(way -> () -> play("Joining", "Connecting again", way)));
    }

    /** Back to the title, also from the way to somewhere else. */
    void leave() {
        stopLoading();
        if (!launcher.hasTitle()) {
            quit();
            return;
        }
        clear().decorate();
        menus.openMain();
    }

    private TitleScreen clear() {
        screen.close();
        menu.closeAll();
        TitleScreen title = new TitleScreen(context);
        screen = title;
        return title;
    }

    void quit() {
        quitting = true;
    }

    boolean isQuitting() {
        return quitting;
    }

    @Override
    public void close() {
        stopLoading();
        screen.close();
    }
}
