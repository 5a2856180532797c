package doppel.cli.window;

import doppel.cli.files.FileKind;
import doppel.cli.game.DoomClient;
import doppel.cli.game.Opening;
import doppel.cli.game.WorldOptions;
import doppel.cli.join.JoinOptions;
import doppel.cli.process.Home;
import doppel.cli.process.Terminal;
import doppel.cli.serve.LocalServer;
import doppel.cli.serve.StorageOptions;
import doppel.client.connection.Client;
import doppel.client.connection.Login;
import doppel.client.doom.app.DoomApp;
import doppel.client.doom.launch.Browser;
import doppel.client.doom.launch.GameSetup;
import doppel.client.doom.launch.Host;
import doppel.client.doom.launch.JoinRequest;
import doppel.client.doom.launch.Launcher;
import doppel.client.doom.launch.Prompts;
import doppel.client.doom.launch.Session;
import doppel.client.doom.launch.StoredGame;
import doppel.client.platform.gl.Image;
import doppel.client.playback.DemoPlayer;
import doppel.common.DoppelException;
import doppel.common.archive.Demo;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.Meta;
import doppel.common.archive.SaveFile;
import doppel.common.archive.SaveFolder;
import doppel.common.archive.SavedGame;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.Mode;
import doppel.common.identity.PlayerKey;
import doppel.common.state.Rows;
import doppel.common.state.Seat;
import doppel.server.doom.DoomOptions;
import doppel.server.game.RoomSettings;
import doppel.server.room.Storage;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Starts the window's games, from flags or from its menus, and finds their files. */
public final class WindowLauncher implements Launcher {
    /** Games that are not recorded by name go into this many demos in turn, so that any can be rewound. */
    private static final int AUTOMATIC_DEMOS = 5;

    private final Terminal terminal;
    private final Home home;
    private final StorageOptions storage;
    private final SaveFolder saves;
    private final Library library;
    private Optional<Path> namedDemo;

    public WindowLauncher(Terminal terminal, StorageOptions storage) {
        this.terminal = terminal;
        this.home = terminal.home();
        this.storage = storage;
        this.saves = storage.saves(home);
        this.library = home.library();
        this.namedDemo = storage.record();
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
            case SAVE -> play(load(file, DoomApp.playerName(this)));
            case WAD ->
                play(alone(
                        new WorldOptions().withFile(file).open(terminal, saves, new SplittableRandom()::nextLong),
                        DoomApp.playerName(this)));
        }
    }

    /** Shows a session in the window, and ends it whatever happens there. */
    void play(Session session) {
        try (session) {
            DoomApp.play(this, session);
        }
    }

    SaveFolder saveFolder() {
        return saves;
    }

    Session alone(Opening opening, String name) {
        return host(opening, RoomSettings.DEFAULT.withSaving(true, storage.autosaveSeconds()), name, server -> {});
    }

    /** @param opener is given the server before anything is recorded, to open its port */
    Session host(Opening opening, RoomSettings settings, String name, Consumer<LocalServer> opener) {
        Login login = Login.of(name, home.keys().keyOf(name));
        LocalServer server = new LocalServer(opening, settings, new Storage(saves, WindowLauncher::jpeg), terminal);
        Optional<DemoRecorder> recorder;
        try {
            opener.accept(server);
            recorder = record(server);
        } catch (RuntimeException e) {
            server.close();
            throw e;
        }
        Client client = new Client(server.connect(), login, new DoomClient(library));
        client.followGame(null, server.dialer());
        Optional<Host> host = Optional.of(new WindowHost(server, recorder));
        return new WindowSession(client, saves, () -> host, () -> {
            server.shutDown("the host has left the game");
            server.close();
        });
    }

    private Optional<DemoRecorder> record(LocalServer server) {
        Optional<Path> named = namedDemo;
        namedDemo = Optional.empty();
        try {
            return Optional.of(server.withRoom(room -> room.record(named.orElseGet(this::oldestAutomaticDemo))));
        } catch (DoppelException e) {
            if (named.isPresent()) {
                throw e;
            }
            terminal.warn(String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    private Path oldestAutomaticDemo() {
        return IntStream.rangeClosed(1, AUTOMATIC_DEMOS)
                .mapToObj(number -> home.demos().resolve("auto-" + number + DemoRecorder.ENDING))
                .min(Comparator.comparingLong(file -> file.toFile().lastModified()))
                .orElseThrow();
    }

    /** By stb, since ImageIO can hang a window on macOS. */
    private static byte[] jpeg(int[] pixels, int width, int height) {
        ByteBuffer rgba = ByteBuffer.allocate(pixels.length * Integer.BYTES);
        Arrays.stream(pixels).forEach(rgb -> rgba.putInt(rgb << 8 | 0xFF));
        return new Image(width, height, rgba.array()).jpeg();
    }

    @Override
    public Session join(JoinRequest request, Prompts prompts) {
        try (JoinAttempt attempt = new JoinAttempt(JoinOptions.of(request), terminal)) {
            attempt.approach(prompts);
            attempt.offerDownloads(prompts);
            return attempt.enter(request.playerName(), library, saves);
        }
    }

    @Override
    public Browser browser() {
        return new WindowBrowser();
    }

    @Override
    public Session start(GameSetup setup, String playerName) {
        Content content = library.open(
                setup.iwad() == null ? Library.BUILTIN : setup.iwad().toString(), setup.files());
        content.warnings().forEach(terminal::warn);
        DoomOptions options = DoomOptions.of(Mode.named(setup.mode()))
                .withMap(setup.map())
                .withSkill(setup.skill())
                .with(doppel.common.doom.world.MatchFlag.NO_MONSTERS, !setup.monsters())
                .withLimits(setup.fragLimit(), setup.timeLimitMinutes())
                .withSeed(new SplittableRandom().nextLong());
        return alone(Opening.of(content, options), playerName);
    }

    @Override
    public Session load(Path save, String playerName) {
        return alone(Opening.of(save, library, terminal::warn), playerName);
    }

    @Override
    public DemoPlayer openDemo(Path file) {
        return new DemoPlayer(Demo.open(file), DoomSchema.SCHEMA);
    }

    @Override
    public Session takeOver(DemoPlayer demo, int watchedSeat, String playerName) {
        SavedGame save = demo.fork();
        Rows<Seat> seats = Seat.in(save.world());
        String key = PlayerKey.text(home.keys().keyOf(playerName).publicKey());
        Seat watched = seats.find(watchedSeat);
        // Someone who was not in the match steps into the body that they were watching.
        if (watched != null
                && !watched.isSpectator()
                && seats.stream().noneMatch(seat -> seat.key().equals(key))) {
            watched.setKey(key);
        }
        return alone(Opening.of(save, library, terminal::warn), playerName);
    }

    @Override
    public List<StoredGame> saves() {
        return describe(saves.list(), SaveFile.ENDING);
    }

    @Override
    public List<StoredGame> demos() {
        return describe(SaveFolder.newestFirst(home.demos(), DemoRecorder.ENDING), DemoRecorder.ENDING);
    }

    private List<StoredGame> describe(List<Path> files, String ending) {
        List<StoredGame> games = new ArrayList<>();
        for (Path file : files) {
            try {
                Meta meta = Meta.of(file);
                String name = String.valueOf(file.getFileName());
                if (meta.game().equals(DoomSchema.SCHEMA.game())) {
                    games.add(new StoredGame(
                            file,
                            name.substring(0, name.length() - ending.length()),
                            meta.setting().map(),
                            meta.setting().mode(),
                            meta.players(),
                            meta.created(),
                            meta.length()));
                }
            } catch (DoppelException unreadable) {
                terminal.warn(String.valueOf(unreadable.getMessage()));
            }
        }
        return games;
    }

    @Override
    public Optional<byte[]> screenshot(Path file) {
        return Meta.screenshot(file);
    }

    @Override
    public Path settingsFile() {
        return home.config().resolve("settings.txt");
    }

    @Override
    public Path screenshotFolder() {
        return home.data().resolve("screenshots");
    }

    @Override
    public Path demoFolder() {
        return home.demos();
    }

    @Override
    public Library library() {
        return library;
    }

    @Override
    public Path gameFolder() {
        return home.wads();
    }
}
