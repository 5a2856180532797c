package doppel.client.doom.menu;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.doom.launch.GameFiles;
import doppel.client.doom.launch.GameSetup;
import doppel.client.doom.launch.JoinRequest;
import doppel.client.doom.launch.ListenSettings;
import doppel.client.doom.launch.ServerBrowser;
import doppel.client.doom.launch.StoredGame;
import doppel.client.doom.launch.StoredGames;
import doppel.client.doom.settings.Settings;
import doppel.client.finding.Finder;
import doppel.client.finding.FoundRoom;
import doppel.client.platform.Background;
import doppel.client.platform.canvas.Transcript;
import doppel.client.platform.widget.Menu;
import doppel.client.platform.window.Key;
import doppel.common.DoppelException;
import doppel.common.archive.RoomNote;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.PlayerRequest;
import doppel.common.option.GameOption;
import doppel.common.wire.Service;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The real menus over a made-up machine. It presses keys, reads the screen, and keeps what the menus ask for. */
final class MenuRig implements AppActions, IwadList, StoredGames, ServerBrowser {
    Player player;
    static final Path FREEDOOM = Path.of("freedoom2.wad");

    static final int TAKEN_PORT = 1366;
    static final String LOBBY = "https://lobby.example";

    final Settings settings = Settings.defaults();
    final Menu menu = new Menu(cue -> {});
    final List<Object> requests = new ArrayList<>();
    final List<StoredGame> stored = new ArrayList<>();
    final List<GameFiles> games = new ArrayList<>();
    final Menus menus;
    final List<FoundRoom> found = new ArrayList<>();
    Activity activity = Activity.TITLE;
    boolean standby;
    GameSetup played = new GameSetup(FREEDOOM, List.of(), DoomOptions.of(Mode.COOP));
    private int webPort;
    private final Background background = new Background(Runnable::run);

    MenuRig() {
        menus = new Menus(new MenuContext(menu, this, settings, this, this, this, background));
        menus.openMain();
    }

    MenuRig during(Activity current) {
        activity = current;
        menus.openMain();
        return this;
    }

    MenuRig press(String keys) {
        for (String name : keys.split(" ", -1)) {
            menu.pressed(Key.of(name), false);
            menu.released(Key.of(name));
            background.deliver();
        }
        return this;
    }

    MenuRig type(String text) {
        text.codePoints().forEach(menu::typed);
        return this;
    }

    /** Goes down by keys to a row. */
    MenuRig select(String label) {
        for (int step = 0; step < 100 && !menu.top().items().selected().label().equals(label); step++) {
            press("Down");
        }
        assertThat(menu.top().items().selected().label()).isEqualTo(label);
        return this;
    }

    MenuRig choose(String label) {
        return select(label).press("Enter");
    }

    /** Clicks some way to the right of where a text begins. */
    MenuRig click(String text, float rightward) {
        Transcript.Words words = screen().find(text);
        menu.pointed(words.x() + rightward, words.y() + 5);
        return press("Mouse1");
    }

    Transcript screen() {
        background.deliver();
        Transcript screen = new Transcript();
        menu.draw(screen, screen);
        return screen;
    }

    String prose() {
        return String.join(" ", screen().texts());
    }

    @Override
    public List<GameFiles> saves() {
        return Stream.concat(
                        stored.stream().map(file -> new GameFiles(List.of(), RoomNote.NONE, false, List.of(file))),
                        games.stream())
                .toList();
    }

    @Override
    public List<GameFiles> demos() {
        return saves();
    }

    @Override
    public int skill(Path file) {
        return 4;
    }

    @Override
    public void delete(Path file) {
        requests.add("delete " + file);
    }

    @Override
    public String lineage() {
        return "ours";
    }

    @Override
    public RoomNote room() {
        return RoomNote.NONE;
    }

    @Override
    public Optional<byte[]> screenshot(Path file) {
        return Optional.empty();
    }

    @Override
    public List<Game> games() {
        return List.of(new Game("Freedoom", FREEDOOM), new Game("Built-in world", null));
    }

    @Override
    public List<MapEntry> maps(Game game, List<Path> files) {
        if (files.contains(Path.of("broken.wad"))) {
            throw new DoppelException("broken.wad is cut short");
        }
        return List.of(
                new MapEntry("MAP01", "First", files.isEmpty()), new MapEntry("MAP07", "Last", !files.isEmpty()));
    }

    @Override
    public boolean isGame(Path file) {
        return file.endsWith("doom2.wad");
    }

    @Override
    public Path gameFolder() {
        return Path.of("games");
    }

    @Override
    public Activity activity() {
        return activity;
    }

    @Override
    public String status() {
        return "MAP01";
    }

    /** With every option spelt out, so that two are equal if they make the same game. */
    static GameSetup setup(Path iwad, List<Path> files, DoomOptions chosen) {
        DoomOptions all = chosen;
        for (GameOption<?> row : DoomOptions.ALL) {
            all = speltOut(all, row);
        }
        return new GameSetup(iwad, files, all);
    }

    private static <T> DoomOptions speltOut(DoomOptions options, GameOption<T> row) {
        return options.with(row, options.get(row));
    }

    @Override
    public void start(GameSetup setup, ListenSettings hosting) {
        Stream.of(setup(setup.iwad(), setup.files(), setup.options()), hosting)
                .filter(Objects::nonNull)
                .forEach(requests::add);
    }

    @Override
    public void load(StoredGame save, ListenSettings hosting) {
        Stream.of(save, hosting).filter(Objects::nonNull).forEach(requests::add);
    }

    @Override
    public void join(JoinRequest request) {
        requests.add(request);
    }

    @Override
    public void watch(Path demo) {
        requests.add(demo);
    }

    @Override
    public void save(String name) {
        requests.add("save " + name);
    }

    @Override
    public Optional<Player> player() {
        return Optional.ofNullable(player);
    }

    @Override
    public void ask(PlayerRequest request) {
        requests.add(request);
    }

    @Override
    public void restartMap() {
        requests.add("restart");
    }

    @Override
    public void giveBack(String name) {
        requests.add("give back " + name);
    }

    @Override
    public GameSetup setup() {
        return played;
    }

    @Override
    public String suggestedSaveName() {
        return "suggested";
    }

    @Override
    public void openToOthers(ListenSettings hosting) {
        requests.add(hosting);
    }

    @Override
    public Finder.Survey search(String lobby) {
        return new Finder.Survey(
                found.stream()
                        .filter(found -> found.source() == FoundRoom.Source.LAN || lobby.equals(LOBBY))
                        .toList(),
                lobby.isEmpty() || lobby.equals(LOBBY) ? List.of() : List.of("cannot reach the lobby at " + lobby));
    }

    @Override
    public Service.RoomList rooms(String address, String lobby) {
        return new Service.RoomList(
                "", true, found.stream().map(FoundRoom::room).toList());
    }

    @Override
    public InviteLink inviteLink() {
        return webPort == 0
                ? new InviteLink("doppel://host:13666", "For Doppel.", true)
                : new InviteLink("http://host:" + webPort + "/join", "For browsers.", false);
    }

    @Override
    public void openToBrowsers(int port) {
        if (port == TAKEN_PORT) {
            throw new DoppelException("that port is in use");
        }
        webPort = port;
    }

    @Override
    public void copy(String text) {
        requests.add("copy " + text);
    }

    @Override
    public String code() {
        return "K7P2QX";
    }

    @Override
    public boolean hasStandby() {
        return standby;
    }

    @Override
    public void endForEveryone() {
        requests.add("end");
    }

    @Override
    public void leave() {
        requests.add("leave");
    }

    @Override
    public void quit() {
        requests.add("quit");
    }

    @Override
    public void say(String text) {}

    @Override
    public void beginChat(String start) {}

    @Override
    public List<String> mapNames() {
        return List.of();
    }
}
