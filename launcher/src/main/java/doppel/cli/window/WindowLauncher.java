package doppel.cli.window;

import doppel.cli.files.FileKind;
import doppel.cli.game.AutomaticDemos;
import doppel.cli.game.OpenedGame;
import doppel.cli.game.WorldOptions;
import doppel.cli.join.JoinOptions;
import doppel.cli.process.Home;
import doppel.cli.process.Terminal;
import doppel.cli.serve.StorageOptions;
import doppel.client.doom.app.DoomApp;
import doppel.client.doom.launch.ClipWriter;
import doppel.client.doom.launch.Folders;
import doppel.client.doom.launch.GameSetup;
import doppel.client.doom.launch.JoinRequest;
import doppel.client.doom.launch.Launcher;
import doppel.client.doom.launch.Prompts;
import doppel.client.doom.launch.ServerBrowser;
import doppel.client.doom.launch.Session;
import doppel.client.doom.launch.SessionFiles;
import doppel.client.doom.launch.StoredGames;
import doppel.client.playback.DemoPlayer;
import doppel.common.archive.RoomNote;
import doppel.common.archive.SaveFolder;
import doppel.common.archive.SavedGame;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomSchema;
import doppel.common.identity.PlayerKey;
import doppel.common.state.Rows;
import doppel.common.state.Seat;
import doppel.server.assembly.LocalServer;
import doppel.server.game.RoomSettings;
import doppel.server.room.BotSeats;
import java.nio.file.Path;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lwjgl.Version;

/** Starts the window's games, from flags or from its menus, and finds their files. */
public final class WindowLauncher implements Launcher {

    private final Terminal terminal;
    private final Home home;

    private final SaveFolder saves;
    private final Library library;
    private final SessionFiles files;
    private final AutomaticDemos demos;
    private final ListenServers servers;

    public WindowLauncher(Terminal terminal, StorageOptions storage) {
        // With no graphics libraries this fails here, before a server has started or an old demo is replaced.
        Version.getVersion();
        this.terminal = terminal;
        this.home = terminal.home();

        this.saves = storage.saves(home);
        this.library = home.library();
        this.files = new SessionFiles(saves, storage.namesFolder(), home.data().resolve("automap"));
        this.demos = new AutomaticDemos(home.demos());
        this.servers = new ListenServers(terminal, storage, files, demos, library);
        terminal.onStop(Thread.currentThread()::interrupt);
    }

    /** Opens the main menu, or else a save, a demo or a WAD. */
    public void open(@Nullable Path file) {
        if (file == null) {
            DoomApp.menu(this);
            return;
        }
        switch (FileKind.of(file)) {
            case DEMO -> DoomApp.watch(this, openDemo(file));
            case SAVE -> DoomApp.play(this, load(file, DoomApp.playerName(this)));
            case WAD -> play(new WorldOptions().withFile(file), new NameOption(), new LevelStatOption());
        }
    }

    void play(WorldOptions world, NameOption name, LevelStatOption stats) {
        OpenedGame opened = open(world, false);
        DoomApp.play(this, stats.watching(servers.alone(opened, nameFor(opened, name)), terminal));
    }

    void host(
            WorldOptions world,
            NameOption name,
            LevelStatOption stats,
            Function<RoomNote, RoomSettings> settings,
            Consumer<LocalServer> opener) {
        OpenedGame opened = open(world, true);
        DoomApp.play(
                this,
                stats.watching(
                        servers.host(opened, settings.apply(opened.room()), nameFor(opened, name), opener), terminal));
    }

    private String nameFor(OpenedGame opened, NameOption option) {
        return option.given().orElseGet(() -> opened.nameToResumeAs(DoomApp.playerName(this), null, home.keys()));
    }

    private OpenedGame open(WorldOptions world, boolean withOthers) {
        return world.open(terminal, saves, new SplittableRandom()::nextLong, withOthers);
    }

    SessionFiles files() {
        return files;
    }

    @Override
    public Session join(JoinRequest request, Prompts prompts) {
        return JoinAttempt.join(JoinOptions.of(request), terminal, prompts, request.playerName(), library, files);
    }

    @Override
    public ServerBrowser browser() {
        return new WindowServerBrowser();
    }

    @Override
    public Session start(GameSetup setup, String playerName) {
        Content content = library.open(
                setup.iwad() == null ? Library.BUILTIN : setup.iwad().toString(), setup.files());
        content.warnings().forEach(terminal::warn);
        DoomOptions options = setup.options().orSeed(new SplittableRandom().nextLong());
        return servers.alone(OpenedGame.of(content, options), playerName);
    }

    @Override
    public Session load(Path save, String playerName) {
        OpenedGame opened = OpenedGame.of(save, library, terminal::warn).resumedIn(saves);
        return servers.alone(opened, opened.nameToResumeAs(playerName, null, home.keys()));
    }

    @Override
    public DemoPlayer openDemo(Path file) {
        demos.spare(file);
        return DemoPlayer.open(file, DoomSchema.SCHEMA);
    }

    @Override
    public Session takeOver(DemoPlayer demo, int watchedSeat, String playerName) {
        SavedGame save = demo.fork();
        BotSeats.adoptClientBots(save.world());
        Rows<Seat> seats = Seat.in(save.world());
        OpenedGame opened = OpenedGame.of(save, library, terminal::warn);
        Seat watched = seats.find(watchedSeat);
        String name = opened.nameToResumeAs(playerName, watched, home.keys());
        String key = PlayerKey.text(home.keys().keyOf(name).publicKey());
        // Someone who was not in the match steps into the body that they were watching.
        if (watched != null
                && !watched.isSpectator()
                && seats.stream().noneMatch(seat -> seat.key().equals(key))) {
            watched.setKey(key);
        }
        return servers.alone(opened, name);
    }

    @Override
    public Optional<ClipWriter> clipWriter() {
        return Optional.of(new ClipFiles(home.demos(), home.data().resolve("videos")));
    }

    @Override
    public StoredGames storedGames() {
        return new StoredFiles(saves, home.demos(), terminal::warn);
    }

    @Override
    public Folders folders() {
        return new Folders(
                home.config().resolve("settings.txt"), home.data().resolve("screenshots"), home.demos(), home.wads());
    }

    @Override
    public Library library() {
        return library;
    }
}
