package doppel.browser;

import doppel.browser.platform.BrowserFiles;
import doppel.client.doom.launch.Folders;
import doppel.client.doom.launch.GameFiles;
import doppel.client.doom.launch.GameSetup;
import doppel.client.doom.launch.JoinRequest;
import doppel.client.doom.launch.Launcher;
import doppel.client.doom.launch.MissingFiles;
import doppel.client.doom.launch.Prompts;
import doppel.client.doom.launch.ServerBrowser;
import doppel.client.doom.launch.Session;
import doppel.client.doom.launch.StoredGames;
import doppel.client.finding.Downloads;
import doppel.client.finding.Finder;
import doppel.client.playback.DemoPlayer;
import doppel.common.DoppelException;
import doppel.common.archive.Meta;
import doppel.common.doom.content.Library;
import doppel.common.doom.world.DoomSchema;
import doppel.common.game.ContentFile;
import doppel.common.wire.Service;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.slf4j.LoggerFactory;

/** A page's folders and library. It is there for one game or demo, and so has no title screen and starts nothing else. */
final class PageLauncher implements Launcher, StoredGames, ServerBrowser {
    static final Path KEYS = BrowserFiles.HOME.resolve("keys");
    static final Path SAVES = BrowserFiles.HOME.resolve("saves");
    static final Path AUTOMAPS = BrowserFiles.HOME.resolve("automap");
    static final Downloads DOWNLOADS =
            new Downloads(BrowserFiles.HOME.resolve("downloads"), (long) Downloads.USUAL_MAX_MEBIBYTES << 20);

    private static final Path CACHE = BrowserFiles.HOME.resolve("cache");

    private final Folders folders = new Folders(
            BrowserFiles.HOME.resolve("settings.txt"),
            BrowserFiles.HOME.resolve("screenshots"),
            BrowserFiles.HOME.resolve("demos"),
            BrowserFiles.HOME.resolve("games"));
    private final Library library = Library.of(CACHE, List.of(folders.games(), DOWNLOADS.folder()));
    final BrowserFiles files;

    PageLauncher(BrowserFiles files) {
        this.files = files;
        files.restore(folders.settingsFile());
        files.restore(CACHE);
    }

    /**
     * Brings what the browser has of a game's files into the library, and then fetches the rest if the player agrees.
     */
    MissingFiles gather(Service.FileList list, MissingFiles.Fetcher fetcher) {
        List<ContentFile> wanted = list.setting().content();
        for (Path folder : List.of(folders.games(), DOWNLOADS.folder())) {
            files.restore(folder, size -> wanted.stream().anyMatch(file -> file.size() == size));
        }
        if (!wanted.isEmpty() && library.locate(wanted.get(0)).isEmpty()) {
            // One of the player's own games may stand in.
            files.restore(folders.games());
        }
        return new MissingFiles(
                MissingFiles.among(list, library, DOWNLOADS, LoggerFactory.getLogger(PageLauncher.class)::warn),
                fetcher);
    }

    @Override
    public Folders folders() {
        return folders;
    }

    @Override
    public Library library() {
        return library;
    }

    @Override
    public boolean hasTitle() {
        return false;
    }

    @Override
    public DemoPlayer openDemo(Path file) {
        return DemoPlayer.open(file, DoomSchema.SCHEMA);
    }

    @Override
    public boolean canHost() {
        return false;
    }

    @Override
    public StoredGames storedGames() {
        return this;
    }

    @Override
    public ServerBrowser browser() {
        return this;
    }

    @Override
    public Session start(GameSetup setup, String playerName) {
        throw needsDesktop("Starting a game");
    }

    @Override
    public Session load(Path save, String playerName) {
        throw needsDesktop("Loading a save");
    }

    @Override
    public Session join(JoinRequest request, Prompts prompts) {
        throw needsDesktop("Joining by address");
    }

    @Override
    public Session takeOver(DemoPlayer demo, int watchedSeat, String playerName) {
        throw needsDesktop("Taking over");
    }

    @Override
    public List<GameFiles> saves() {
        throw needsDesktop("Loading a save");
    }

    @Override
    public List<GameFiles> demos() {
        throw needsDesktop("This list");
    }

    @Override
    public Optional<byte[]> screenshot(Path file) {
        return Meta.screenshot(file);
    }

    @Override
    public Finder.Survey search(String lobby) {
        throw needsDesktop("Finding games");
    }

    @Override
    public Service.RoomList rooms(String address, String lobby) {
        throw needsDesktop("Finding games");
    }

    @Override
    public void delete(Path file) {
        throw needsDesktop("This list");
    }

    @Override
    public int skill(Path file) {
        throw needsDesktop("This list");
    }

    private static DoppelException needsDesktop(String what) {
        return new DoppelException(what + " needs the desktop game");
    }
}
