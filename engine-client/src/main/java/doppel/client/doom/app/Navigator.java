package doppel.client.doom.app;

import doppel.client.doom.demo.DemoScreen;
import doppel.client.doom.launch.GameSetup;
import doppel.client.doom.launch.Host;
import doppel.client.doom.launch.Hosting;
import doppel.client.doom.launch.JoinRequest;
import doppel.client.doom.launch.Launcher;
import doppel.client.doom.launch.Prompts;
import doppel.client.doom.launch.Session;
import doppel.client.doom.launch.StoredGame;
import doppel.client.doom.menu.Catalogue;
import doppel.client.doom.menu.Menus;
import doppel.client.doom.menu.Shell;
import doppel.client.doom.play.Invitation;
import doppel.client.doom.play.LiveGame;
import doppel.client.doom.screen.FileNames;
import doppel.client.doom.screen.Screen;
import doppel.client.doom.screen.ScreenContext;
import doppel.client.platform.Background;
import doppel.client.platform.widget.Menu;
import doppel.client.playback.DemoPlayer;
import doppel.common.DoppelException;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.SaveFile;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Goes from one screen to the next, as the menus ask. The old screen stays until the new one is ready. */
final class Navigator implements Shell, AutoCloseable {
    private final Launcher launcher;
    private final ScreenContext context;
    private final Menu menu;
    private final Menus menus;

    private Screen screen;
    private @Nullable Loading arrival;
    private boolean failureIsFatal;
    private boolean quitting;

    Navigator(Launcher launcher, ScreenContext context, Menu menu) {
        this.launcher = launcher;
        this.context = context;
        this.menu = menu;
        Catalogue games = new InstalledGames(launcher, context.settings());
        menus = new Menus(menu, this, context.settings(), launcher, games, context.background());
        screen = new TitleScreen(context);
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

    /** Begins with a session from the command line, whose failure to arrive is the command's failure. */
    void begin(Session session) {
        failureIsFatal = true;
        arrival = new Loading(menu, session.host().isPresent() ? "Loading" : "Joining", "Connecting");
        arrival.opened(session);
    }

    /** The same, for a session that is made only once the player has answered something. */
    void begin(Function<Prompts, Session> opening) {
        failureIsFatal = true;
        arrive("Joining", "Connecting", opening);
    }

    void update(long nanos, boolean attended) {
        if (arrival != null) {
            await(arrival, nanos);
        }
        try {
            screen.update(nanos, attended && !menu.isOpen());
        } catch (RuntimeException e) {
            abandon(e);
        }
    }

    /** Gives up a screen that cannot go on, and says why. */
    void abandon(RuntimeException cause) {
        if (activity() == Activity.TITLE) {
            throw cause;
        }
        String title = activity() == Activity.DEMO ? "The demo stopped" : "Disconnected";
        leave();
        menus.tell(title, Background.describe(cause));
    }

    private void await(Loading awaited, long nanos) {
        try {
            Session session = awaited.advance(nanos);
            if (session != null) {
                arrival = null;
                enter(() -> new LiveGame(session, context, launcher.demoFolder()), session::close);
                failureIsFatal = false;
            } else if (awaited.isCancelled()) {
                arrival = null;
                failureIsFatal = false;
                if (!menu.isOpen() && activity() == Activity.TITLE) {
                    leave();
                }
            }
        } catch (DoppelException e) {
            arrival = null;
            awaited.cancel();
            if (failureIsFatal) {
                throw e;
            }
            menus.tell("That did not work", Background.describe(e));
        }
    }

    private void enter(Supplier<Screen> next, Runnable discard) {
        screen.close();
        screen = new TitleScreen(context);
        menu.closeAll();
        try {
            screen = next.get();
        } catch (DoppelException e) {
            discard.run();
            leave();
            throw e;
        }
    }

    private void arrive(String title, String step, Function<Prompts, Session> opening) {
        if (arrival != null) {
            arrival.cancel();
        }
        Loading started = new Loading(menu, title, step);
        arrival = started;
        context.background()
                .run(() -> opening.apply(started.prompts(context.background())), started::opened, started::failed);
    }

    private static Session opened(Session session, @Nullable Hosting hosting) {
        try {
            if (hosting != null) {
                session.host().orElseThrow().open(hosting);
            }
            return session;
        } catch (DoppelException e) {
            session.close();
            throw e;
        }
    }

    @Override
    public Activity activity() {
        if (screen instanceof LiveGame game) {
            return game.session().host().isEmpty()
                    ? Activity.GUEST
                    : game.controls().isAlone() ? Activity.ALONE : Activity.HOSTING;
        }
        return screen instanceof DemoScreen ? Activity.DEMO : Activity.TITLE;
    }

    @Override
    public String status() {
        return screen.status();
    }

    @Override
    public String code() {
        return host().map(Host::code).orElse("");
    }

    private Optional<Host> host() {
        return game().flatMap(game -> game.session().host());
    }

    @Override
    public boolean hasHeir() {
        return host().filter(Host::hasHeir).isPresent();
    }

    @Override
    public void endForEveryone() {
        host().ifPresent(Host::endForEveryone);
    }

    @Override
    public void start(GameSetup setup, @Nullable Hosting hosting) {
        String name = context.settings().playerName();
        arrive("Loading", "Starting " + setup.map(), prompts -> opened(launcher.start(setup, name), hosting));
    }

    @Override
    public void load(StoredGame save, @Nullable Hosting hosting) {
        if (activity() == Activity.HOSTING) {
            menu.closeAll();
            game().orElseThrow().controls().load(save.name());
        } else {
            resume(save.file(), hosting);
        }
    }

    private void resume(Path save, @Nullable Hosting hosting) {
        String name = context.settings().playerName();
        arrive("Loading", "Opening " + save.getFileName(), prompts -> opened(launcher.load(save, name), hosting));
    }

    @Override
    public void join(JoinRequest request) {
        arrive("Joining", "Connecting to " + request.address(), prompts -> launcher.join(request, prompts));
    }

    @Override
    public void watch(Path file) {
        Loading waiting = new Loading(menu, "Loading", "Opening " + file.getFileName());
        arrival = waiting;
        Consumer<DemoPlayer> opened = demo -> {
            try {
                if (waiting.isCancelled()) {
                    demo.close();
                } else {
                    show(demo);
                    waiting.cancel();
                }
            } catch (DoppelException e) {
                waiting.failed(Background.describe(e));
            }
        };
        context.background().run(() -> launcher.openDemo(file), opened, waiting::failed);
    }

    void show(DemoPlayer demo) {
        enter(() -> new DemoScreen(demo, context, seat -> takeOver(demo, seat)), demo::close);
    }

    private void takeOver(DemoPlayer demo, int watchedSeat) {
        // The demo belongs to this thread, so the game is made from it here.
        Loading started = new Loading(menu, "Taking over", "Starting a game from this moment");
        arrival = started;
        try {
            started.opened(
                    launcher.takeOver(demo, watchedSeat, context.settings().playerName()));
        } catch (DoppelException e) {
            started.failed(Background.describe(e));
        }
    }

    /** Opens what the player dropped onto the window, unless that would end a game. */
    void open(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        if (game().isPresent() || arrival != null) {
            context.notices().warn("Leave this game before opening " + file.getFileName() + ".");
        } else if (name.endsWith(DemoRecorder.ENDING)) {
            watch(file);
        } else if (name.endsWith(SaveFile.ENDING)) {
            resume(file, null);
        } else {
            menus.openNewGame(file);
        }
    }

    @Override
    public void save(String name) {
        menu.closeAll();
        game().ifPresent(game -> game.controls().save(name));
    }

    @Override
    public String suggestedSaveName() {
        return FileNames.stamped(
                game().map(game -> game.session().client().mirror().setting().map())
                        .orElse(""));
    }

    @Override
    public void openToOthers(Hosting hosting) {
        Host host = host().orElseThrow();
        try {
            host.open(hosting);
            menu.closeAll();
            context.notices()
                    .tell("Others can join on "
                            + host.address().map(Invitation::to).orElse("") + ", or by the code " + host.code());
        } catch (DoppelException e) {
            menus.tell("That did not work", Background.describe(e));
        }
    }

    @Override
    public void leave() {
        screen.close();
        TitleScreen title = new TitleScreen(context);
        screen = title;
        title.decorate();
        menus.openMain();
    }

    @Override
    public void quit() {
        quitting = true;
    }

    boolean isQuitting() {
        return quitting;
    }

    @Override
    public void close() {
        if (arrival != null) {
            arrival.cancel();
        }
        screen.close();
    }
}
